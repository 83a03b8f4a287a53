/** The one worker: it starts Python, then answers requests. */
import "./ipad";
import type { Refused } from "../../generated/types";
import type { Op } from "./ask";
import { download } from "./downloads";
import { type Python, startPython } from "./python";
import type { Question, Report } from "./reports";

/** The one operation that needs files.bin, which is not fetched until then. */
const READS_A_FILE: Op = "match.read_file";
const CANNOT_READ_FILES: Refused = {
  refused: {
    rule: null,
    text: "The part of the engine that reads files did not load. Try again, or paste the record instead.",
  },
};
const EMPTY_WASM_MODULE = new TextEncoder().encode("\0asm\x01\0\0\0");
/** In milliseconds. */
const BETWEEN_PROGRESS_REPORTS = 100;

const report = (message: Report) => postMessage(message);
const fail = (cause: unknown) => report({ fault: cause instanceof Error ? cause.message : String(cause) });

let loadedBytes = 0;
let lastReport = 0;
function count(bytes: number): void {
  loadedBytes += bytes;
  if (performance.now() < lastReport + BETWEEN_PROGRESS_REPORTS) return;
  lastReport = performance.now();
  report({ progress: loadedBytes });
}

const addressOf = (data: ArrayBuffer, type = "") => URL.createObjectURL(new Blob([data], { type }));

/**
 * Pyodide could fetch its files itself, but it shows no progress, checks no hash, and waits for ever after a
 * failure. So they are fetched here, and it is given the addresses of the copies in memory.
 */
async function start(): Promise<Python> {
  const [script, binary, library] = await Promise.all([
    download("pyodide-js.bin", count).then(async (code) => {
      const address = addressOf(code, "text/javascript");
      await import(address);
      return address;
    }),
    download("pyodide-wasm.bin", count).then((data) => addressOf(data, "application/wasm")),
    download("engine.bin", count).then(addressOf),
    WebAssembly.compile(EMPTY_WASM_MODULE), // Where WebAssembly is forbidden, this names the cause.
  ]);
  // Pyodide adds the binary's name to `indexURL`. After a `#`, that leaves the address as it is.
  const python = await startPython({ indexURL: `${binary}#`, stdLibURL: library });
  for (const address of [script, binary, library]) URL.revokeObjectURL(address);
  return python;
}

function serve(python: Python): void {
  let canReadFiles = false;

  async function answer({ op, request }: Question): Promise<string> {
    if (op === READS_A_FILE && !canReadFiles) {
      const library = await download("files.bin", count).catch(() => null);
      if (!library) return JSON.stringify(CANNOT_READ_FILES);
      python.addLibrary(new Uint8Array(library));
      canReadFiles = true;
    }
    return python.answer(request);
  }

  self.onmessage = async ({ data: question }: MessageEvent<Question>) => {
    try {
      report({ id: question.id, answer: await answer(question) });
    } catch (error) {
      const isPythons = error instanceof Error && error.name === "PythonError";
      if (isPythons) report({ id: question.id, crash: error.message });
      else fail(error);
    }
  };
  report({ ready: true });
}

self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  fail(event.reason);
});

start().then(serve).catch(fail);
