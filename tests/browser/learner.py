"""What a learner does to a task of the course, by touch or by keyboard."""

import json
import re

from playwright.sync_api import expect

from tests.browser.hands import button, point
from toccat_site.bundle.tools import ROOT

LESSONS = re.findall(r"- (learn/course/[a-z-]+)\.md", (ROOT / "mkdocs.yml").read_text("utf-8"))


def current_task(page):
    task = page.locator("toccat-task[data-current]")
    expect(task).to_be_visible()
    return page.locator(f"#{task.get_attribute('id')}")


def plan_of(task, site):
    name = task.locator("data").first.get_attribute("value")
    return json.loads((site / "assets/toccat/answers" / name).read_text("utf-8"))


def right_tries(plan):
    stages = zip([0, *plan["solution"]], plan["solution"], strict=False)
    return [
        next(attempt for attempt, there in plan["stages"][here]["onward"].items() if there == wanted)
        for here, wanted in stages
    ]


def wrong_try(plan):
    """None where nothing can go wrong. A move ends clear of stones that can move, so it is a real try."""
    first = plan["stages"][0]
    starts = {start for start, _ in first["legal_moves"]}
    tries = [each for each in first["wrong"] if "/" not in each or int(each.split("/")[1]) not in starts]
    return tries[len(tries) // 3] if tries else None


def controls_for(task, plan, attempt):
    if plan["board_use"] == "none":
        return [button(task, attempt)]
    return [point(task, int(number)) for number in attempt.split("/")]


def by_touch(control):
    # A second tap on one spot, as quick as a test makes it, would be dropped as half of a double press.
    if control.evaluate(_IS_NEAR_THE_LAST_TAP):
        control.page.wait_for_timeout(600)
    control.tap()


_IS_NEAR_THE_LAST_TAP = """(control) => {
    const { x, y, width, height } = control.getBoundingClientRect(), last = window.lastTap;
    const here = (window.lastTap = { x: x + width / 2, y: y + height / 2 });
    return control.matches(".tc-button") && Math.hypot(here.x - last?.x, here.y - last?.y) < 60;
}"""


def by_keyboard(control):
    """Reach it with Tab and the arrow keys alone, and press Enter."""
    expect(control).to_be_visible()
    target, keyboard = control.element_handle(), control.page.keyboard
    for _ in range(40):
        key = target.evaluate(_NEXT_KEY)
        keyboard.press(key)
        if key == "Enter":
            return
    raise AssertionError(f"The keyboard does not reach {control}")


_NEXT_KEY = """(target) => {
    const here = document.activeElement;
    if (here === target) return "Enter";
    if (!target.matches(".tc-point") || here.parentElement !== target.parentElement)
        return here.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
    const [from, to] = [here, target].map((each) => each.getBoundingClientRect());
    if (Math.abs(to.top - from.top) > 5) return to.top < from.top ? "ArrowUp" : "ArrowDown";
    return to.left < from.left ? "ArrowLeft" : "ArrowRight";
}"""


def attempt(task, plan, tried, press):
    for control in controls_for(task, plan, tried):
        press(control)


def solve(task, plan, press):
    for each in right_tries(plan):
        attempt(task, plan, each, press)
    expect(task.locator(".tc-success")).to_be_visible()


def way_on(task):
    return task.locator(".tc-exits a").first
