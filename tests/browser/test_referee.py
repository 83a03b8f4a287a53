import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import button, drag, enter, point, set_dice, tap
from tests.support.browser.links import REFUSED_PLAY
from toccat import draw

POSITION = "W:1x12,9,12x2 B:1x14,10"


@pytest.mark.main_flow
def test_setting_up_and_judging(visit):
    page = visit("play/referee/")
    referee = page.locator("toccat-referee")
    field = referee.get_by_label("Position", exact=True)
    expect(field).to_have_value("W:1x15 B:1x15")
    drag(referee, 1, 12)
    expect(referee.locator(".tc-refused")).to_contain_text("one stone on the corner")
    button(referee, "Add White").click()
    tap(referee, 12, 9)
    button(referee, "Add Black").click()
    tap(referee, 15)
    expect(field).to_have_value(POSITION)
    button(referee, "Judge").click()
    set_dice(referee, 3, 3)
    expect(referee).to_contain_text("White throws 3-3 and scores 4.")
    enter(referee, "A play to judge", "9/15")
    expect(referee.locator(".tc-refused")).to_contain_text("Point 15 is blocked")
    enter(referee, "A play to judge", "1/4 9/12")
    expect(referee).to_contain_text("1/4 9/12 is legal.")
    page.reload()
    expect(referee).to_contain_text("1/4 9/12 is legal.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("W:1x14 B:1x15", "White has 14 stones"), ("W:<img src=x> B:1x15", 'Cannot read "<img"')],
)
def test_a_bad_position_is_refused_and_kept(visit, text, cause):
    referee = visit("play/referee/").locator("toccat-referee")
    expect(referee.get_by_label("Position", exact=True)).to_have_value("W:1x15 B:1x15")
    enter(referee, "Position", text)
    expect(referee.locator(".tc-refused")).to_contain_text(cause)
    expect(referee.get_by_label("Position", exact=True)).to_have_value(text)


def test_a_link_of_version_1_restores_everything_but_keeps_the_readers_readings(visit):
    page = visit(REFUSED_PLAY)
    referee = page.locator("toccat-referee")
    expect(referee).to_contain_text("White throws 3-3 and scores 2.")
    expect(referee.locator(".tc-refused")).to_contain_text("must rest on point")
    expect(button(referee, "Flip")).to_have_attribute("aria-pressed", "true")
    expect(point(referee, 1)).to_have_attribute("data-far", "true")
    button(referee, "Copy link").click()
    expect(referee.get_by_label("Text to share")).to_have_value(re.compile(re.escape(REFUSED_PLAY) + "$"))
    assert page.evaluate("localStorage['toccat.readings']") is None


def test_a_bad_link_says_why(visit):
    referee = visit("play/referee/#v=1&position=%3Cscript%3Ealert(1)%3C/script%3E").locator("toccat-referee")
    expect(referee.locator(".tc-refused")).to_contain_text('Cannot read "<script>alert(1)</script>"')


def test_pictures_and_the_embedded_board(visit, serving, tmp_path):
    page = visit(REFUSED_PLAY)
    referee = page.locator("toccat-referee")
    expect(referee).to_contain_text("must rest on point")
    files = {}
    for kind in "SVG", "PNG":
        with page.expect_download() as download:
            button(referee, f"Download {kind}").click()
        files[kind] = download.value.path().read_bytes()
    assert files["SVG"].decode() == draw(POSITION, "3-3", "doublet-hit=once", flip=True)
    assert files["PNG"].startswith(b"\x89PNG") and len(files["PNG"]) > 50_000

    button(referee, "Copy embed code").click()
    (tmp_path / "index.html").write_text(referee.get_by_label("Text to share").input_value())
    with serving(tmp_path) as elsewhere:
        board = visit("", base=elsewhere.url).frame_locator("iframe").locator("toccat-embed")
        expect(board).to_contain_text("White throws 3-3 and scores 2.")
        tap(board, 1, 4)
        expect(board).to_contain_text("from 1 to 4. Now")
