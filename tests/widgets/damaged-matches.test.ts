/** A stored match that does not load, and storage that will take none. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "../support/widgets/browser";
import { libraryIn, matchPage, openIn, startMatch, storedRecords } from "../support/widgets/match-page";

const withRecord = (record) =>
  JSON.stringify({ version: 1, value: { record, realDice: true, view: "", previous: "" } });

for (const [part, text] of Object.entries({
  entry: "{oops",
  record: withRecord("Toccategli record 1\nWhite 6-5 oops"),
}))
  test(`a match whose ${part} is damaged is kept and offered for mending, and another can start`, async () => {
    const browser = new Browser();
    browser.items.set("toccat.match", text);
    const tab = browser.open(matchPage);
    await browser.settle();
    assert.match(libraryIn(tab).unreadable, /oops/);
    startMatch(tab);
    await browser.settle();
    assert.deepEqual(
      storedRecords(browser).map((record) => record.includes("oops")),
      [true, false],
    );
  });

test("storage that reads but refuses to write is not called full", async () => {
  const browser = new Browser();
  browser.items.set = () => {
    throw new Error("Refused");
  };
  const tab = browser.open(matchPage);
  startMatch(tab);
  await browser.settle();
  assert.equal(openIn(tab).saved.fault, "blocked");
});
