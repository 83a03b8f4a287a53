/** The engine just as a reader gets it: from the built archives, which hold only part of Python's library. */
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { startPython } from "../../../widgets/platform/engine/python";

const built = (name) => gunzipSync(readFileSync(`build/toccat_site/assets/built/runtime/${name}`));

const stdLibURL = ".cache/engine.zip";
writeFileSync(stdLibURL, built("engine.bin"));
const python = await startPython({ indexURL: "node_modules/pyodide/", stdLibURL });

export function answerText(request) {
  if (request.op === "match.read_file") python.addLibrary(built("files.bin"));
  return python.answer(JSON.stringify(request));
}
