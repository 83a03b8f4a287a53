"""Getting better at the game: the coach, hints, the review, and a match that is sent as a link."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.eyes import accessible, in_view
from tests.support.browser.hands import PHONE, SIDEWAYS, button, by_keyboard, by_touch, enter, point, tap
from tests.support.browser.player import (
    FAST,
    SEEDED_DICE,
    load,
    paste,
    players_phase,
    records,
    saved,
    start,
    stored,
    unfold,
)
from tests.support.samples import with_a_blunder
from toccat import Side, hint, judge, replay
from toccat.computer.analysis import analyse
from toccat.match.state import Computer, Terms
from toccat.record.record import latest
from toccat.values.play import moves_of

HEAD = "Toccategli record 1\nComputer: Black level 1\n"
CORNER = "W:1x13,9,10 B:1x13,12x2"
CORNER_TO_TAKE = f"{HEAD}Position: {CORNER}\nWhite 3-2"


def ranked_plays(page):
    match = latest(replay(stored(page)))
    return analyse(match.judgement, match.markers)


def play_by_touch(match, play):
    log = match.locator(".tc-log li")
    before = log.count()
    for move in moves_of(play.steps):
        for number in move:
            point(match, number).tap()
    if play.unplayed:
        match.page.wait_for_timeout(600)
        if log.count() == before:
            by_touch(match.locator(".tc-actions .tc-primary"))
    expect(log).not_to_have_count(before)


def lose_with_the_coach(match):
    """Make the worst play each turn, and take back only the first that the coach stops. Gives what it did."""
    page, met = match.page, []
    while (phase := players_phase(match)) != "over":
        met.append(phase)
        controls = match.locator(".tc-answers, .tc-actions")
        in_view(match.locator(".tc-stage"), match.locator(".tc-scoreboard"), controls)
        if phase == "play":
            play_by_touch(match, ranked_plays(page)[-1].play)
            continue
        if phase == "question":
            due = latest(replay(stored(page))).judgement.points
            by_touch(controls.get_by_role("button").nth(min(due, 6)))
            expect(match.locator(".tc-found")).to_contain_text("Right")
        elif phase == "bad-play":
            in_view(match.locator(".tc-coach"))
            by_touch(button(match, "Keep it" if met.count(phase) > 1 else "Take it back"))
        else:
            by_touch(button(match, "Throw"))
        expect(match).not_to_have_attribute("data-phase", phase)
    return met


def test_a_new_players_whole_path_on_a_phone(visit):
    page = visit("learn/course/", script=SEEDED_DICE + FAST, is_mobile=True, **PHONE)
    page.get_by_role("link", name="Play a coached game").first.tap()
    match = page.locator("toccat-match")
    by_touch(button(match, "Start the game"))
    expect(match.locator(".tc-coach")).to_contain_text("The first to score 12 wins.")
    met = lose_with_the_coach(match)
    assert met.count("bad-play") > 1
    assert "question" in met
    lost = stored(page)
    assert replay(lost).winner is Side.BLACK
    expect(match.locator(".tc-result")).to_contain_text("Black wins the game")
    in_view(match.locator(".tc-stage"), match.locator(".tc-result"), button(match, "Rematch"))

    by_touch(button(match, "Review"))
    expect(match.locator(".tc-status")).to_contain_text(
        re.compile(r"Your chance to win fell.*Better, as drawn: ", re.S)
    )
    in_view(match.locator(".tc-stage"), match.locator(".tc-graph"), button(match, "Try again from here"))
    better = match.locator(".tc-rated [aria-hidden]").first.inner_text()

    by_touch(button(match, "Try again from here"))
    expect(match).to_contain_text("The original is kept under My matches.")
    by_touch(button(match, "Hint"))
    expect(match.locator(".tc-rated").first).to_contain_text(better)
    best = ranked_plays(page)[0].play
    by_touch(button(match, "Play it"))
    expect(button(match, "Throw")).to_be_visible()
    retried, original = records(page)
    assert original == lost
    assert f" {best}\nBlack" in retried


@pytest.mark.main_flow
def test_the_review_puts_a_planted_blunder_first_and_works_by_keyboard(visit):
    record, line, loss = with_a_blunder(1, Terms(computer=Computer(Side.BLACK, 3)))
    _, throw, play = str(record).splitlines()[line - 1].split(maxsplit=2)
    page = visit("play/match/", script=saved(str(record)))
    match = page.locator("toccat-match")
    by_keyboard(button(match, "Review"))
    first = match.locator(".tc-mistakes button").first
    expect(first).to_contain_text(f"with {throw}, you played {play.replace('/', '→')}")
    assert abs(int(first.locator("b").inner_text().rstrip("%")) + 100 * loss) < 1
    expect(first).to_have_attribute("aria-current", "step")
    expect(match).to_contain_text("estimates for the current game")
    expect(match.get_by_role("row", name="Lost by your errors")).to_contain_text(f"-{loss:.0%}")

    graph = match.get_by_role("slider", name="Your chance to win")
    step = int(graph.input_value())
    expect(graph).to_have_attribute("aria-valuetext", re.compile(rf"Step {step}: \d+% \(.*play -\d+%\)"))
    page.keyboard.press("ArrowLeft")
    expect(graph).to_have_value(str(step - 1))
    graph.press("Home")
    expect(match.locator(".tc-status")).to_contain_text("The start.")
    by_keyboard(match.get_by_text("Every step, with the graph as text"))
    expect(match.locator(".tc-frames li").last).to_contain_text("Your chance to win: 0%")
    by_keyboard(button(match, "Worst mistake"))
    expect(graph).to_have_value(str(step))
    by_keyboard(button(match, "Try again from here"))
    expect(match).to_have_attribute("data-phase", "play")
    assert stored(page).endswith(f"White {throw}\n")
    assert match.evaluate("(match) => match.contains(document.activeElement)")


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS])
def test_one_tap_starts_a_game_and_a_loaded_one_is_in_view(visit, screen):
    page = visit("play/match/", script=FAST, **screen)
    match = page.locator("toccat-match")
    in_view(button(match, "Start a game"))
    button(match, "Start a game").tap()
    in_view(match.locator(".tc-stage"), match.locator(".tc-scoreboard"), button(match, "Throw"))
    paste(match, CORNER_TO_TAKE)
    expect(match).to_contain_text("The record is loaded.")
    in_view(match.locator(".tc-stage"), button(match, "Next"))


def test_the_computers_turn_keeps_the_players_numbers_and_can_be_seen_again(visit):
    record = f"{HEAD}Position: W:1x14,10 B:1x13,12x2 turn:B\nBlack 3-1"
    match = visit("play/match/", script=saved(record), **PHONE).locator("toccat-match")
    expect(match.locator(".tc-status")).to_contain_text("Black's 3 hits your blot on 10")
    expect(point(match, 10)).to_have_attribute("aria-label", "Point 10: 1 White")
    expect(match).to_have_attribute("data-phase", "throw")
    expect(match.locator(".arrow.hit")).to_have_count(1)
    enter(match, "White's dice", "21")
    expect(match.locator(".arrow.hit")).to_have_count(0)
    button(match, "Replay the computer's turn").tap()
    expect(match.locator(".tc-status")).to_contain_text(re.compile("again:.*your blot on 10", re.S))
    expect(match.locator(".arrow.hit")).to_have_count(1)
    expect(match.locator("[data-role=movable]").first).to_be_visible()

    button(match, "Review").tap()
    match.get_by_role("slider").fill("1")
    button(match, "Try a move").tap()
    expect(match).to_contain_text("While you move for Black, the board has Black's numbers.")


def test_a_double_tap_on_a_winning_throw_leaves_the_choice_waiting(visit):
    page = visit("play/match/", **PHONE)
    match = page.locator("toccat-match")
    # Every throw keeps this Jan closed, and so wins.
    load(match, f"{HEAD}Match: 8 lines\nPosition: W:1x3,7x2,8x2,9x2,10x2,11x2,12x2 B:1x15 points:11-6\n")
    button(match, "Throw").dblclick(delay=150)
    expect(match.locator(".tc-result")).to_contain_text("You win this game")
    button(match, "Hint").click()
    expect(match.locator(".tc-status")).to_contain_text("The computer would stay.")
    expect(match).to_have_attribute("data-phase", "choose")


def test_a_hint_draws_its_play_before_making_it_and_links_the_maxim(visit):
    page = visit("play/match/", script=saved(CORNER_TO_TAKE), **PHONE)
    match = page.locator("toccat-match")
    button(match, "Hint").tap()
    in_view(
        match.locator(".tc-stage"), match.get_by_text("Take the corner", exact=True), button(match, "Play it")
    )
    expect(match.locator(".tc-stage .arrow")).to_have_count(2)
    assert stored(page).rstrip().endswith("White 3-2")
    match.get_by_role("link", name="Maxim 2").click()
    expect(page.locator("#maxim-2")).to_be_in_viewport()
    page.go_back()
    button(match, "Play it").tap()
    expect(point(match, 12)).to_have_attribute("aria-label", re.compile("2 White"))


def test_the_referee_and_the_stepper_offer_hints(visit):
    referee = visit(f"play/referee/#v=1&position={CORNER.replace(' ', '+')}&throw=3-2").locator(
        "toccat-referee"
    )
    button(referee, "Hint").click()
    expect(referee.locator(".tc-hint")).to_contain_text("It takes the corner.")
    button(referee, "Play it").click()
    expect(point(referee, 12)).to_have_attribute("aria-label", re.compile("2 White"))

    stepper = visit("examples/one-game/").locator("toccat-example").first
    while button(stepper, "Hint").get_attribute("aria-disabled") == "true":
        step = stepper.locator(".tc-controls .tc-aside").inner_text()
        button(stepper, "Next").click()
        expect(stepper.locator(".tc-controls .tc-aside")).not_to_have_text(step)
    button(stepper, "Hint").click()
    expect(stepper.locator(".tc-rated").first).to_contain_text(re.compile(r"Best: \d+% to win"))


def test_the_school_asks_for_the_best_play(visit):
    school = visit("play/school/").locator("toccat-school")
    school.get_by_label("Topic").select_option("best")
    for choice, verdict in (-1, "Not quite. The best play is"), (0, "Right, that is the best play."):
        expect(school.locator(".tc-title")).to_contain_text("Find the best play")
        expect(school.get_by_label("Your play")).to_be_visible()
        throw = re.search(r"\d-\d", school.locator(".tc-title").inner_text())[0]
        enter(school, "Your play", str(hint(judge(school.get_attribute("position"), throw))[choice].play))
        expect(school.locator(".tc-summary")).to_contain_text(verdict)
        button(school, "Next position").click()


def copied_link(match):
    button(match, "Copy link").click()
    expect(match.get_by_role("status").get_by_text("The dice rest on trust")).to_be_in_viewport()
    return match.get_by_label("Link to this match").input_value()


@pytest.mark.main_flow
def test_two_people_play_by_link(visit):
    anna = visit("play/match/")
    annas = start(anna, "<b>Anna</b>", Opponent="person", Dice="real")
    enter(annas, "White's die, then Black's", "12")
    expect(annas.get_by_label("Black's dice")).to_be_visible()
    link = copied_link(annas)

    ben = visit("", base=link, **PHONE)
    bens = ben.locator("toccat-match")
    expect(bens.locator(".tc-scoreboard")).to_contain_text("<b>Anna</b>")
    button(bens, "Throw for Black").click()
    expect(bens).to_have_attribute("data-phase", "play")
    enter(bens, "Or type your play", str(ranked_plays(ben)[0].play))
    expect(bens).to_have_attribute("data-phase", "throw")

    anna.goto(copied_link(bens))
    expect(annas).to_contain_text("This link continues your match.")
    assert records(anna) == records(ben)

    cut_off = visit("", base=link[:-20], **PHONE)
    in_view(cut_off.get_by_text("This link has been cut short."))
    assert records(cut_off) == []


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1280, "light")])
def test_the_coach_the_result_and_the_review_pass_axe(visit, width, scheme):
    record = f"{HEAD}Position: W:1x13,9,10 B:1x10,4,10,12x3 points:10-0\nWhite 3-2 1/6\nBlack 2-1 1/4"
    page = visit("play/match/", script=saved(record), width=width, color_scheme=scheme)
    match = page.locator("toccat-match")
    button(match, "Coach on").click()
    expect(button(match, "Coach off")).to_be_visible()
    enter(match, "White's dice", "65")
    expect(match).to_have_attribute("data-phase", "question")
    accessible(page)
    button(match, "0").click()
    expect(match.locator(".tc-result")).to_be_visible()
    copied_link(match)
    accessible(page)
    button(match, "Review").click()
    unfold(match, "All the counts")
    unfold(match, "Every step")
    accessible(page)
    button(match, "Try again from here").click()
    expect(match).to_have_attribute("data-phase", "play")
    tap(match, 1, 6)
    expect(match).to_have_attribute("data-phase", "bad-play")
    accessible(page)
