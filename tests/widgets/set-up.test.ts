/** Setting up a position in the referee. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { RefereeController } from "../../widgets/elements/referee/controller";
import { WHITE } from "../../widgets/values";
import { Browser, fieldsOf, tap } from "../support/widgets/browser";

test("adding keeps placed stones, and each change of the position can be undone", async () => {
  const browser = new Browser();
  const tab = browser.open((surroundings) => new RefereeController(surroundings));
  const { controller } = tab;
  const position = async () => {
    await browser.settle();
    return fieldsOf(tab.address).position;
  };

  controller.chooseTool(WHITE);
  tap(tab, 3, 4, 5, 6, 7, 1, 1, 1);
  assert.equal(await position(), "W:1x10,3,4,5,6,7 B:1x15");
  assert.equal(tab.state.message.refused, true);

  controller.toggleView("flip");
  controller.undoEdit();
  controller.undoEdit();
  assert.equal(await position(), "W:1x12,3,4,5 B:1x15");
  tap(tab, 8);
  assert.equal(await position(), "W:1x11,3,4,5,8 B:1x15", "the tool is still in hand");

  controller.typePosition("W:1x14,2 B:1x15");
  controller.judge();
  assert.equal(await position(), "W:1x14,2 B:1x15");
  controller.setUp();
  controller.undoEdit();
  assert.equal(await position(), "W:1x11,3,4,5,8 B:1x15");
});
