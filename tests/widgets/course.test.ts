import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { CourseController } from "../../widgets/elements/course/controller";
import { routeOf } from "../../widgets/elements/course/route";
import { saveResult } from "../../widgets/platform/storage/course";
import { Browser } from "../support/widgets/browser";
import sample from "./samples/course-1.json";

const map = (surroundings) => new CourseController(surroundings);
const lesson = (title, part, ...ids) => ({
  title,
  part,
  url: `${title}/`,
  tasks: ids.map((id) => ({ id, seconds: 60 })),
});
const LESSONS = [
  lesson("one", "first-game", "a", "b"),
  lesson("two", "later", "c"),
  lesson("differences", "backgammon", "x"),
];

describe("the course's progress", () => {
  test("version 1 opens whole", async () => {
    const browser = new Browser();
    browser.items = new Map(Object.entries(sample));
    assert.deepEqual(browser.open(map).state.progress, {
      "move-the-marker": "solved",
      "find-the-pile": "skipped",
      "follow-the-route": "shown",
    });
  });

  test("two tabs add up, and redoing a task never makes it worse", async () => {
    const browser = new Browser();
    const [first, second] = [browser.open(map), browser.open(map)];
    saveResult(first.store, "a", "solved");
    saveResult(second.store, "b", "skipped");
    saveResult(second.store, "a", "skipped");
    saveResult(first.store, "b", "shown");
    await browser.settle();
    assert.deepEqual(
      [first.state.progress, second.state.progress],
      Array(2).fill({ a: "solved", b: "shown" }),
    );
  });

  test("a later edition's is kept, and the learner is told", async () => {
    const browser = new Browser();
    browser.put("course", ["new"], 2);
    const before = browser.items.get("toccat.course");
    const tab = browser.open(map);
    saveResult(tab.store, "a", "solved");
    await browser.settle();
    assert.deepEqual([tab.state.progress, browser.items.get("toccat.course")], [{ a: "solved" }, before]);
    assert.match(tab.state.trouble, /later edition/);
  });

  test("the map counts what is left, and brings skipped tasks round again", () => {
    const brief = (progress) => {
      const { done, tasks, minutesToFirstGame, minutesLeft, next } = routeOf(LESSONS, progress);
      return [done, tasks, minutesToFirstGame, minutesLeft, next?.address];
    };
    assert.deepEqual(brief({}), [0, 3, 2, 3, "one/#a"]);
    assert.deepEqual(brief({ a: "skipped", b: "shown" }), [1, 3, 1, 2, "two/#c"]);
    assert.deepEqual(brief({ a: "skipped", b: "shown", c: "solved" }), [2, 3, 1, 1, "one/#a"]);
    assert.deepEqual(brief({ x: "solved" }), [1, 2, 0, 1, "two/#c"]);
    assert.deepEqual(brief({ x: "solved", c: "solved" }), [2, 2, 0, 0, undefined]);
  });
});
