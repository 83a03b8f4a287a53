/** The one worker: it starts Pyodide, then answers requests in order. */
import { loadPyodide } from "pyodide";
import { info } from "../../node_modules/pyodide/pyodide-lock.json";
import type { Report } from "./answers";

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

// Pyodide only logs a failed download or compilation, and then waits for ever. So watch both.
const plainFetch = fetch;
self.fetch = async (input, options) => {
  const name = String(input).replace(here, "");
  try {
    const response = await plainFetch(input, options);
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    count(response.clone()).catch(() => fail(`the download of ${name} broke off`));
    if (name !== "engine.bin") return response;
    return new Response(
      await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).blob(),
    );
  } catch (error) {
    fail(`${name} did not load (${error instanceof Error ? error.message : error})`);
    throw error;
  }
};
const plainInstantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const response = await source;
  // Some hosts do not know the type of a .wasm file, and streaming insists on it.
  const result =
    response.headers.get("Content-Type") === "application/wasm"
      ? plainInstantiate(response, imports)
      : WebAssembly.instantiate(await response.arrayBuffer(), imports);
  result.catch(fail);
  return result;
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
}, fail);
