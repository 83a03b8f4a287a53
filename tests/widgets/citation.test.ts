import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { CitationController } from "../../widgets/elements/citation/controller";
import { Browser } from "../support/widgets/browser";

const IMPRINT = { author: "The authors", title: "The Book", year: "2026", edition: "1.2.3" };
const citation = (surroundings) =>
  new CitationController(surroundings, IMPRINT, (rule) => `https://example.org/${rule ? `#${rule}` : ""}`);

async function open(address) {
  const browser = new Browser();
  browser.now = new Date(2027, 0, 31, 23, 30).getTime();
  const tab = browser.open(citation, address);
  await browser.settle();
  return tab;
}

describe("a citation", () => {
  test("of the edition has the reader's own day", async () => {
    for (const zone of ["America/Los_Angeles", "Pacific/Auckland"]) {
      process.env.TZ = zone;
      const { controller } = await open("");
      assert.equal(
        controller.written("text"),
        "The authors. The Book, edition 1.2.3, 2026. https://example.org/ (accessed 2027-01-31).",
      );
    }
  });

  test("of the rule that the address names is copied as BibTeX", async () => {
    const tab = await open("rule=edge");
    tab.controller.copy("BibTeX");
    await tab.browser.settle();
    const entry = [
      "@misc{toccat-1.2.3-edge,",
      "  author = {{The authors}},",
      "  title = {{Rule 6.3: The edge}},",
      "  howpublished = {In The Book, edition 1.2.3},",
      "  year = {2026},",
      "  url = {https://example.org/#edge},",
      "  urldate = {2027-01-31},",
      "}",
    ];
    assert.deepEqual(tab.copied, [entry.join("\n")]);
    assert.deepEqual(tab.state.copied, { form: "BibTeX", succeeded: true });
  });

  test("keeps the reader's choice over a reload, and no longer says that it is copied", async () => {
    const tab = await open("rule=edge");
    tab.controller.copy("text");
    await tab.browser.settle();
    for (const rule of ["hit", null]) {
      tab.controller.choose(rule);
      assert.equal(tab.state.copied, null);
      tab.reload();
      await tab.browser.settle();
      assert.equal(tab.state.rule, rule);
    }
  });

  test("of a rule that does not exist is refused", async () => {
    for (const name of ["cube", "constructor"]) {
      const { state } = await open(`rule=${name}`);
      assert.equal(state.rule, null);
      assert.match(state.message.text, /does not have/);
    }
  });
});
