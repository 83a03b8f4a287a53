/** What right and wrong answers do in the trainer. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { TrainerController } from "../../widgets/elements/trainer/controller";
import { USUAL_VIEW } from "../../widgets/values";
import { Browser } from "../support/widgets/browser";

const trainer = (surroundings) => new TrainerController(surroundings);

function posed({ state }) {
  const { position, dice } = state.quiz.exercise;
  return { position, throw: dice, readings: "" };
}

async function rightClaim(tab) {
  for (let points = 0; points < 99; points++) {
    const { right } = await tab.ask("exercises.claim", { ...posed(tab), points, claims: [] });
    if (right) return { kind: "claim", points, rules: [] };
  }
}

async function answer(tab, event) {
  tab.controller.onQuiz(event);
  await tab.browser.settle();
  const { right } = tab.state.quiz.result;
  tab.controller.deal();
  await tab.browser.settle();
  return right;
}

test("three right answers raise the level, which outlasts a reload, and a wrong one lowers it", async () => {
  const browser = new Browser();
  const tab = browser.open(trainer);
  await browser.settle();
  for (let count = 0; count < 3; count++) await answer(tab, await rightClaim(tab));
  tab.reload();
  await browser.settle();
  assert.deepEqual(tab.state.progress.topics.hits, { level: 2, run: 0, right: 3, tried: 3 });
  await answer(tab, { kind: "claim", points: 99, rules: [] });
  assert.deepEqual(tab.state.progress.topics.hits, { level: 1, run: 0, right: 3, tried: 4 });
});

test("asked for the best play, the hint's first is right and its last is wrong", async () => {
  const browser = new Browser();
  const tab = browser.open(trainer);
  tab.controller.chooseTopic("best");
  await browser.settle();
  for (const [place, isRight] of [
    [-1, false],
    [0, true],
  ]) {
    const { plays } = await tab.ask("hints.on_board", { ...posed(tab), view: USUAL_VIEW });
    for (const move of plays.at(place).moves) tab.controller.onBoard({ kind: "drop", move });
    assert.equal(await answer(tab, { kind: "check" }), isRight);
  }
});
