import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { Watchdog } from "../../widgets/platform/engine/watchdog";
import { answerText } from "../support/widgets/engine";

test("a fault in the engine names its cause and its place, and the engine goes on", () => {
  assert.throws(
    () => answerText({ op: "board.begin" }),
    (error) =>
      error.name === "PythonError" && /in answer\b.*TypeError: begin\(\) missing/s.test(error.message),
  );
  assert.equal(answerText({ op: "match.typed_dice", text: "65" }), '{"dice":[6,5]}');
});

test("any text goes to Python and comes back whole", () => {
  const { refused } = JSON.parse(answerText({ op: "match.typed_dice", text: "Zoë李🎲" }));
  assert.match(refused.text, /Zoë李🎲/i);
});

test("a minute for which the browser was suspended does not count as silence", (context) => {
  const due = [];
  context.mock.method(globalThis, "setTimeout", (task) => due.push(task));
  const onSilence = mock.fn();
  new Watchdog(onSilence).start(60_000);
  // On waking, the browser runs the timers that have fallen due meanwhile.
  for (const task of due.splice(0)) task();
  assert.equal(onSilence.mock.callCount(), 0);
  while (due.length) due.pop()();
  assert.equal(onSilence.mock.callCount(), 1);
});
