import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { ShotsController } from "../../widgets/elements/shots/controller";
import { TrialsController, timesFallen } from "../../widgets/elements/trials/controller";
import { Browser } from "../support/widgets/browser";

async function openTrials(distance, { lessMotion = false } = {}) {
  const browser = new Browser();
  const tab = browser.open(
    (surroundings) =>
      new TrialsController(
        { ...surroundings, clock: { ...surroundings.clock, wantsLessMotion: () => lessMotion } },
        distance,
      ),
  );
  await browser.settle();
  return { browser, tab };
}

const counts = (state) => state.outcomes.map((outcome) => timesFallen(state, outcome));
const added = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

describe("trials", () => {
  test("one throw is counted at once, under its sum", async () => {
    const { tab } = await openTrials(null);
    tab.controller.throwDice(1);
    const { outcomes, last, total } = tab.state;
    const fallen = outcomes.filter((outcome) => timesFallen(tab.state, outcome));
    assert.deepEqual([total, fallen.map(({ name }) => name)], [1, [String(added(last))]]);
  });

  test("a long run comes in handfuls, and loses no throw to a press on the way", async () => {
    const { browser, tab } = await openTrials(null);
    tab.controller.throwDice(1000);
    await browser.tick();
    assert.ok(tab.state.total > 0 && tab.state.total < 10);
    tab.controller.throwDice(1);
    tab.controller.throwDice(1000);
    await browser.settle();
    assert.deepEqual([tab.state.total, added(counts(tab.state)), tab.state.toCome], [2001, 2001, 0]);
  });

  test("with less motion a run is over at once, and the shares come near the chances", async () => {
    for (const distance of [null, 4, 9]) {
      const { tab } = await openTrials(distance, { lessMotion: true });
      tab.controller.throwDice(20_000);
      for (const outcome of tab.state.outcomes)
        assert.ok(Math.abs(timesFallen(tab.state, outcome) / 20_000 - outcome.share) < 0.015, outcome.name);
    }
  });

  test("starting again, or moving the hitter, ends a run and clears the tally", async () => {
    for (const clear of [(trials) => trials.startAgain(), (trials) => trials.moveHitter(7)]) {
      const { browser, tab } = await openTrials(4);
      tab.controller.throwDice(1000);
      await browser.tick();
      clear(tab.controller);
      await browser.settle();
      assert.deepEqual([tab.state.total, tab.state.last, counts(tab.state)], [0, null, [0, 0, 0]]);
    }
  });
});

test("a press goes round hitter, band and empty, and moving the hitter leaves only that", async () => {
  const browser = new Browser();
  const tab = browser.open((surroundings) => new ShotsController(surroundings, 8));
  for (const distance of [6, 6, 2, 2, 3, 5, 5, 5]) tab.controller.press(distance);
  assert.deepEqual(tab.state.hitters, [3, 8]);
  assert.deepEqual(tab.state.bands, [2, 6]);
  tab.controller.moveHitter(5);
  await browser.settle();
  assert.equal(tab.state.shots.add_ten, "“Add ten” holds: 5 + 10 = 15.");
});
