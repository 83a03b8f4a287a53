import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { PythonError } from "../../widgets/platform/engine/python";
import { Watchdog } from "../../widgets/platform/engine/watchdog";
import { answerText, python } from "../support/widgets/engine";

test("a fault in the engine names its cause and its place, and the engine goes on", () => {
  assert.throws(
    () => answerText({ op: "board.begin" }),
    (error) =>
      error instanceof PythonError && /in answer\b.*TypeError: begin\(\) missing/s.test(error.message),
  );
  assert.equal(answerText({ op: "match.typed_dice", text: "65" }), '{"dice":[6,5]}');
});

test("any text goes to Python and comes back whole", () => {
  const text = "Zoë 李 🎲";
  assert.equal(python.import("builtins", "str")(text), text);
});

test("answers leave nothing behind in Python's memory", () => {
  const [quote, megabyte] = [python.import("json", "dumps"), "x".repeat(2 ** 20)];
  quote(megabyte);
  const before = python.runtime.HEAPU8.length;
  for (let times = 0; times < 50; times++) quote(megabyte);
  assert.equal(python.runtime.HEAPU8.length, before);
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
