"""Setting up a position in the referee."""

import re

from playwright.sync_api import expect

from tests.support.browser.hands import PHONE, button, drag, enter, point, tap
from toccat.browser.editing import THEIR_TRAY
from toccat.values.stones import OFF


def opened(visit, **options):
    referee = visit("play/referee/", **options).locator("toccat-referee")
    field = referee.get_by_label("Position", exact=True)
    expect(field).to_have_value("W:1x15 B:1x15")
    return referee, field


def test_adding_keeps_placed_stones_and_each_change_can_be_undone(visit):
    referee, field = opened(visit, **PHONE)
    undo = button(referee, "Undo")
    expect(undo).to_be_disabled()
    button(referee, "Add White").tap()
    tap(referee, 3, 4, 5, 6, 7, 1, 1, 1)
    expect(referee.locator(".tc-refused")).to_be_in_viewport()
    expect(field).to_have_value("W:1x10,3,4,5,6,7 B:1x15")
    button(referee, "Flip").tap()
    undo.dblclick()
    expect(field).to_have_value("W:1x12,3,4,5 B:1x15")
    tap(referee, 8)
    expect(field).to_have_value("W:1x11,3,4,5,8 B:1x15")

    enter(referee, "Position", "W:1x14,2 B:1x15")
    expect(button(referee, "Judge")).to_have_attribute("aria-pressed", "true")
    button(referee, "Set up").tap()
    undo.tap()
    expect(field).to_have_value("W:1x11,3,4,5,8 B:1x15")
    expect(referee.page).to_have_url(re.compile("position=W:1x11,3,4,5,8"))


def test_either_tray_works_by_touch_drag_and_keyboard(visit):
    referee, field = opened(visit, **PHONE)
    tray, keyboard = point(referee, THEIR_TRAY), referee.page.keyboard
    point(referee, 24).tap()
    tray.tap()
    drag(referee, 24, THEIR_TRAY)
    expect(tray).to_have_accessible_name("Off, Black's tray: 2 Black")
    expect(point(referee, OFF)).to_have_accessible_name("Off, White's tray: empty")
    drag(referee, THEIR_TRAY, 20)
    expect(field).to_have_value("W:1x15 B:1x13,5,off")
    point(referee, 24).focus()
    for key in "Enter", "ArrowDown", "ArrowDown", "Enter":
        keyboard.press(key)
    expect(field).to_have_value("W:1x15 B:1x12,5,offx2")

    referee.get_by_label("To throw", exact=True).select_option(label="Black")
    expect(tray).to_have_accessible_name("Off, White's tray: empty")
    button(referee, "Judge").tap()
    expect(tray).to_have_count(0)
    expect(referee.locator('.tc-point[tabindex="0"]')).to_have_count(1)
