/** The runtime's files. Each is a gzip, and is checked against its hash. */
import type { RuntimeFile } from "../../generated/types";
import { sha256 } from "../sha256";

export type FileName = "pyodide-js.bin" | "pyodide-wasm.bin" | "engine.bin" | "files.bin";

/** The build writes this in front of the worker's script. */
declare const TOCCAT_RUNTIME: Record<FileName, RuntimeFile>;

const addressOf = (name: FileName): string =>
  new URL(`../${TOCCAT_RUNTIME[name].path}`, import.meta.url).href;

async function respond(address: string, cache: RequestCache): Promise<Response> {
  try {
    return await fetch(address, { cache });
  } catch (error) {
    // While Firefox is offline, it fails a worker's request before the service worker can answer it.
    const kept = await globalThis.caches?.match(address, { ignoreVary: true });
    if (kept) return kept;
    throw error;
  }
}

async function read(address: string, cache: RequestCache, count: (bytes: number) => void) {
  const response = await respond(address, cache);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(part, onward) {
      count(part.length);
      onward.enqueue(part);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

async function isIntact(data: ArrayBuffer, file: RuntimeFile): Promise<boolean> {
  // A page that came by plain HTTP has no `subtle`.
  if (!crypto.subtle) return data.byteLength === file.size;
  return (await sha256(data)) === file.sha256;
}

const inflated = (data: ArrayBuffer): Promise<ArrayBuffer> =>
  new Response(new Response(data).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** A damaged file may be the browser's own copy, so it is asked for once more, from the server. */
export async function download(name: FileName, count: (bytes: number) => void): Promise<ArrayBuffer> {
  try {
    for (const cache of ["default", "reload"] as const) {
      const data = await read(addressOf(name), cache, count);
      if (await isIntact(data, TOCCAT_RUNTIME[name])) return await inflated(data);
    }
    throw new Error("it arrived damaged");
  } catch (error) {
    throw new Error(`${name} did not load (${error instanceof Error ? error.message : error})`);
  }
}
