/** The one worker: it starts Python, then answers requests. */
import type { Refused } from "../../generated/types";
import { type Dice, USUAL_VIEW } from "../../values";
import type { Op, Request } from "./ask";
import { download, inflated } from "./downloads";
import { Python, PythonError } from "./python";
import type { Question, Report } from "./reports";

/** The one operation that needs files.bin, which is not fetched until then. */
const READS_A_FILE: Op = "match.read_file";
const CANNOT_READ_FILES: Refused = {
  refused: {
    rule: null,
    text: "The part of the engine that reads files did not load. Try again, or paste the record instead.",
  },
};
const REHEARSALS = 20;

/** Asked while idle, so that the browser has compiled what a reader's first dice and first move run. */
function rehearsal(dice: Dice): [Request<"board.begin">, Request<"board.waypoint">] {
  const turn = { position: "W:1x9,6,7,8x2,12x2 B:1x12,7,8,10", throw: dice, readings: "", view: USUAL_VIEW };
  return [
    { op: "board.begin", ...turn },
    { op: "board.waypoint", ...turn, made: [[1, 1 + dice[0]]] },
  ];
}

const report = (message: Report) => postMessage(message);
const fail = (cause: unknown) => report({ fault: cause instanceof Error ? cause.message : String(cause) });

let loaded = 0;
let reported = 0;
function count(bytes: number): void {
  loaded += bytes;
  if (performance.now() < reported + 100) return;
  reported = performance.now();
  report({ progress: loaded });
}

/**
 * Pyodide knows an iPad by its touch points, and avoids code that crashes there. The browser does not tell
 * them to a worker, so the page puts them in the worker's name.
 */
function learnTouchPoints(): void {
  const value = Number(self.name.split(" ").at(-1));
  Object.defineProperty(navigator, "maxTouchPoints", { value });
}

async function start(): Promise<Python> {
  learnTouchPoints();
  const binary = download("pyodide.asm.wasm", count).then((data) => WebAssembly.compile(data));
  binary.catch(fail);
  const script = download("pyodide.asm.js", count).then(async (code) => {
    const address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    await import(address);
    URL.revokeObjectURL(address);
  });
  const [library] = await Promise.all([download("engine.bin", count).then(inflated), script]);
  return Python.start(binary, library);
}

function serve(python: Python): void {
  const answer = python.import("toccat.browser", "answer_text");
  let canReadFiles = false;
  const learnToReadFiles = async () => {
    const library = await download("files.bin", count).then(inflated, () => null);
    if (library) python.addLibrary("files", library);
    canReadFiles = library !== null;
  };

  self.onmessage = async ({ data: { id, op, request } }: MessageEvent<Question>) => {
    try {
      if (op === READS_A_FILE && !canReadFiles) await learnToReadFiles();
      const isUnable = op === READS_A_FILE && !canReadFiles;
      report({ id, answer: isUnable ? JSON.stringify(CANNOT_READ_FILES) : answer(request) });
    } catch (error) {
      if (error instanceof PythonError) report({ id, crash: error.message });
      else fail(error);
    }
  };
  report({ ready: true });

  // In short tasks, so that a reader's request gets in between.
  const rehearse = (times: number) => {
    for (const request of [...rehearsal([6, 5]), ...rehearsal([4, 4])]) answer(JSON.stringify(request));
    if (times > 1) setTimeout(rehearse, 5, times - 1);
  };
  setTimeout(rehearse, 50, REHEARSALS);
}

self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  fail(event.reason);
});

start().then(serve).catch(fail);
