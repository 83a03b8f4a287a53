"""A page and its parts. A part is looked up afresh at each use, and every action and check waits."""

import time

from selenium.common import exceptions
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from tests.support.webkit.servers import NOTE_FAULTS

PATIENCE = 60
NOT_YET = (
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)

# Each step has a selector, and may ask for a whole name or for some of the text.
FIND = """const tidy = (text) => text?.replace(/\\s+/g, " ").trim();
const nameOf = (each) => tidy(each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).textContent);
return arguments[0].reduce(
    (scopes, [selector, name, text]) => scopes
        .flatMap((scope) => [...scope.querySelectorAll(selector)])
        .filter((each) => (!name || nameOf(each) === name) && tidy(each.textContent).includes(text)),
    [document],
);"""
# Clear of the site's header. It answers whether the element then stays put for two frames.
BRING_INTO_VIEW = """const [element, done] = arguments;
const box = () => element.getBoundingClientRect();
if (box().top < 100 || box().bottom > innerHeight) element.scrollIntoView({ block: "center" });
const before = box().top;
requestAnimationFrame(() => requestAnimationFrame(() => done(box().top === before)));"""
IS_IN_VIEW = """const { top, bottom, left, right, height } = arguments[0].getBoundingClientRect();
return height > 0 && top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1;"""


def wait_for(look, is_right=bool, what="a condition"):
    """Call `look` until what it gives is right, and give that."""
    __tracebackhide__ = True
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            if is_right(seen := look()):
                return seen
        except NOT_YET as error:
            seen = error
        assert time.monotonic() < deadline, f"Waited in vain for {what}. Last seen: {seen!r}"
        time.sleep(0.05)


class Part:
    def __init__(self, driver, steps=()):
        self.driver, self.steps = driver, steps

    def __repr__(self):
        return " > ".join(" ".join(filter(None, step)) for step in self.steps)

    def part(self, selector, name="", text=""):
        return Part(self.driver, (*self.steps, (selector, name, text)))

    def button(self, name):
        return self.part("button", name)

    def link(self, text):
        return self.part("a", text=text)

    def field(self, label):
        return self.part("input, select, textarea", label)

    def point(self, number):
        return self.part(f'.tc-point[data-point="{number}"]')

    def all(self):
        return self.driver.execute_script(FIND, self.steps)

    def first(self):
        if found := self.all():
            return found[0]
        raise exceptions.NoSuchElementException(repr(self))

    def _run(self, script, *arguments):
        return self.driver.execute_script(script, self.first(), *arguments)

    def _wait(self, look, is_right, what):
        __tracebackhide__ = True
        return wait_for(look, is_right, f"{self} {what}")

    # What a reader does.

    def _use(self, action):
        """Do it once the part is there, on the screen and at rest."""

        def attempt():
            element = self.first()
            if is_at_rest := self.driver.execute_async_script(BRING_INTO_VIEW, element):
                action(element)
            return is_at_rest

        self._wait(attempt, bool, "to be usable")

    def click(self):
        self._use(lambda element: element.click())

    def focus(self):
        self._use(lambda element: self.driver.execute_script("arguments[0].focus()", element))

    def choose(self, text):
        self._use(lambda element: Select(element).select_by_visible_text(text))

    def drag_to(self, other):
        def drag(element):
            pointer = ActionChains(self.driver, duration=50).click_and_hold(element)
            pointer.move_by_offset(10, 0).move_to_element(other.first()).release().perform()

        self._use(drag)

    def enter(self, text):
        """Type over what the field holds, and press Enter."""
        self.click()
        keyboard = ActionChains(self.driver).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL)
        keyboard.send_keys(text, Keys.ENTER).perform()

    def tap(self, *points):
        for number in points:
            self.point(number).click()

    # What a reader sees. Each of these waits, and fails the test if it waits in vain.

    def text(self):
        return " ".join(self._run("return arguments[0].innerText ?? arguments[0].textContent").split())

    def attribute(self, name):
        return self._run("return arguments[0].getAttribute(arguments[1])", name)

    def value(self):
        return self._run("return arguments[0].value")

    def expect_text(self, words):
        self._wait(self.text, lambda text: words in text, f"to say {words!r}")

    def expect_attribute(self, name, value):
        self._wait(lambda: self.attribute(name), lambda seen: seen == value, f"to have {name}={value!r}")

    def expect_value(self, value):
        self._wait(self.value, lambda seen: seen == value, f"to hold {value!r}")

    def expect_count(self, count):
        self._wait(lambda: len(self.all()), lambda seen: seen == count, f"to be there {count} times")

    def expect_visible(self):
        self._wait(lambda: self._run("return arguments[0].getClientRects().length"), bool, "to be visible")

    def expect_in_view(self):
        self._wait(lambda: self._run(IS_IN_VIEW), bool, "to be wholly on the screen")

    def expect_focused(self):
        self._wait(lambda: self._run("return arguments[0].matches(':focus')"), bool, "to have the focus")

    def expect_stones(self, point, stones):
        label = self.point(point)
        label._wait(
            lambda: label.attribute("aria-label"), lambda seen: f": {stones}" in seen, f"to hold {stones}"
        )


class Page(Part):
    def __init__(self, driver, base):
        super().__init__(driver)
        self.base = base

    def open(self, path):
        self.driver.get(self.base + path)
        self.driver.execute_script(NOTE_FAULTS)  # For a server that leaves its pages as they are.

    def reload(self):
        self.driver.refresh()
        self.driver.execute_script(NOTE_FAULTS)

    def resize(self, width, height):
        """The size is the page's, without the browser's bar."""
        self.driver.set_window_size(width, height + self.evaluate("outerHeight - innerHeight"))
        self.expect(f"innerWidth === {width} && innerHeight === {height}")

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def expect(self, expression):
        wait_for(lambda: self.evaluate(expression), what=expression)

    def faults(self):
        return self.evaluate("sessionStorage.faults ?? ''").splitlines()
