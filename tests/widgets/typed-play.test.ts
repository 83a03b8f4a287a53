/** What a reader types or sets on a board in the text. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { LiveBoardController, linkOf } from "../../widgets/elements/live-board/controller";
import { currentWaypoint } from "../../widgets/parts/turn/mover";
import { Browser, fieldsOf, setDice } from "../support/widgets/browser";

const board = (surroundings) =>
  new LiveBoardController(surroundings, { position: "W:1x15 B:1x15", dice: [6, 5], play: "" });

test("a play can be typed a move at a time, and a backgammon habit gets its reason", async () => {
  const browser = new Browser();
  const tab = browser.open(board);
  tab.controller.onTurn({ kind: "type", text: "bar/22" });
  await browser.settle();
  assert.match(tab.state.message.text, /There is no bar/);
  for (const text of ["1/7", "1-6"]) tab.controller.onTurn({ kind: "type", text });
  await browser.settle();
  assert.equal(currentWaypoint(tab.state.turn.mover).play, "1/7 1/6");
});

test("a board's link has dice that the engine has not answered yet", async () => {
  const browser = new Browser();
  const tab = browser.open(board).hold();
  setDice(tab, 2, 5);
  await browser.settle();
  assert.equal(fieldsOf(linkOf(tab.state)).throw, "5-2");
});
