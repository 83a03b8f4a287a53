/** The one worker: it starts Pyodide, then answers requests in order. */
import { loadPyodide } from "pyodide";
import { info } from "../../node_modules/pyodide/pyodide-lock.json";
import { type Dice, USUAL_VIEW } from "../values";
import type { Request } from "./ask";
import type { Report } from "./reports";

const REHEARSALS = 20;

/** Asked while idle, so that the browser has compiled what a reader's first dice and first move run. */
function rehearsal(dice: Dice): [Request<"board.begin">, Request<"board.waypoint">] {
  const turn = { position: "W:1x9,6,7,8x2,12x2 B:1x12,7,8,10", throw: dice, readings: "", view: USUAL_VIEW };
  return [
    { op: "board.begin", ...turn },
    { op: "board.waypoint", ...turn, made: [[1, 1 + dice[0]]] },
  ];
}

const here = new URL(".", import.meta.url).href;
const report = (message: Report) => postMessage(message);
const fail = (cause: unknown) => report({ fault: cause instanceof Error ? cause.message : String(cause) });

let loaded = 0;
async function count(response: Response): Promise<void> {
  const reader = response.body?.getReader();
  let reported = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    loaded += part.value.length;
    if (performance.now() > reported + 100) {
      reported = performance.now();
      report({ progress: loaded });
    }
  }
}

const plainFetch = fetch;
async function download(name: string): Promise<Response> {
  try {
    const response = await plainFetch(here + name);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    count(response.clone()).catch(() => fail(`the download of ${name} broke off`));
    return response;
  } catch (error) {
    throw new Error(`${name} did not load (${error instanceof Error ? error.message : error})`);
  }
}

// Both begin at once, while Pyodide's own script is still being fetched and parsed.
const compiled = download("pyodide.asm.wasm").then(async (response) =>
  // Some hosts do not know the type of a .wasm file, and streaming insists on it.
  response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer()),
);
const archive = download("engine.bin").then(({ body }) =>
  new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
);
// Pyodide only logs a failed download or compilation, and then waits for ever.
Promise.all([compiled, archive]).catch(fail);

// Its loader takes only addresses, so answer its two requests with what is under way here.
self.fetch = async (address) => new Response(String(address).endsWith("engine.bin") ? await archive : null);
WebAssembly.instantiateStreaming = async (_, imports) => {
  const module = await compiled;
  const instance = WebAssembly.instantiate(module, imports);
  instance.catch(fail);
  return { module, instance: await instance };
};

async function start(): Promise<(request: string) => string> {
  const pyodide = await loadPyodide({
    indexURL: here,
    stdLibURL: `${here}engine.bin`,
    // No packages are ever loaded, so their long list need not be fetched.
    lockFileContents: JSON.stringify({ info, packages: {} }),
  });
  return pyodide.pyimport("toccat.browser").answer_text;
}

self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  fail(event.reason);
});

start().then((answer) => {
  self.onmessage = ({ data: { id, request } }: MessageEvent<{ id: number; request: string }>) => {
    try {
      report({ id, answer: answer(request) });
    } catch (error) {
      const isPythons = error instanceof Error && error.name === "PythonError";
      if (isPythons) report({ id, crash: error.message });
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
}, fail);
