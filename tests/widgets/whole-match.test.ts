import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "../support/widgets/browser";
import {
  COMPUTER,
  matchPage,
  openIn,
  playOn,
  recordIn,
  startMatch,
  storedRecords,
} from "../support/widgets/match-page";

test("a match against the computer goes on to its end, and a rematch has the same terms", async () => {
  const browser = new Browser();
  const tab = browser.open(matchPage);
  startMatch(tab, { computer: { ...COMPUTER, level: 3 }, length: 6 });
  await browser.settle();
  for (let presses = 0; openIn(tab).match.phase !== "over"; presses++) {
    assert.ok(presses < 1000, recordIn(tab));
    const { actor, computer } = openIn(tab).match;
    if (actor === computer) tab.controller.play.goOn();
    else playOn(tab, presses);
    await browser.settle();
  }
  const finished = recordIn(tab);
  tab.controller.play.rematch();
  await browser.settle();
  const terms = (record) => record.split("\n\n")[0];
  assert.deepEqual(storedRecords(browser), [finished, recordIn(tab)]);
  assert.deepEqual([terms(recordIn(tab)), openIn(tab).match.phase], [terms(finished), "throw"]);
});
