// The baseline: stock Pyodide imports the engine's source, and answers as the site's own worker does.
import { loadPyodide } from "./pyodide.mjs";

const source = fetch("source.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await source, "zip");
const answer = pyodide.pyimport("toccat.browser").answer_text;
self.onmessage = ({ data: { id, request } }) => postMessage({ id, answer: answer(request) });
postMessage({ ready: true });
