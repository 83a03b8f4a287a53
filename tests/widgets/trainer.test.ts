import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { TrainerController } from "../../widgets/elements/trainer/controller";
import { Browser } from "../support/widgets/browser";

const trainer = (surroundings) => new TrainerController(surroundings);
const claim = ({ controller }) => controller.onQuiz({ kind: "claim", points: 99, rules: [] });
const tried = ({ state }) =>
  Object.fromEntries(Object.entries(state.progress.topics).map(([topic, each]) => [topic, each.tried]));

describe("the trainer", () => {
  test("two tabs' answers add up, even where neither has heard of the other's", async () => {
    const browser = new Browser();
    const [first, second] = [browser.open(trainer), browser.open(trainer)];
    await browser.settle();
    claim(first);
    await browser.work();
    second.controller.chooseTopic("corner");
    await browser.work();
    claim(second);
    await browser.settle();
    assert.deepEqual([tried(first), tried(second)], Array(2).fill({ hits: 1, corner: 1 }));
    assert.deepEqual([first.state.topic, second.state.topic], ["hits", "corner"]);
  });

  test("an answer is not marked against an exercise that the reader has not seen", async () => {
    for (const change of [
      ({ controller }) => controller.chooseTopic("corner"),
      ({ controller }) => controller.deal(),
    ]) {
      const browser = new Browser();
      const tab = browser.open(trainer);
      await browser.settle();
      change(tab);
      claim(tab);
      await browser.settle();
      assert.deepEqual([tab.state.quiz.result, tried(tab)], [null, {}]);
    }
  });

  test("an answer given just before a change of topic counts for its own topic, and only once", async () => {
    const browser = new Browser();
    const tab = browser.open(trainer);
    await browser.settle();
    claim(tab);
    tab.controller.onQuiz({ kind: "again" });
    claim(tab);
    tab.controller.chooseTopic("corner");
    await browser.settle();
    tab.reload();
    await browser.settle();
    assert.deepEqual([tried(tab), tab.state.topic], [{ hits: 1 }, "corner"]);
  });
});
