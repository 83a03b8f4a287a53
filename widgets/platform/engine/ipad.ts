/**
 * Pyodide knows an iPad by its touch points, and avoids code that crashes there. The browser does not tell
 * them to a worker, so the page puts them in the worker's name. This must run before Pyodide is imported.
 */
Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name.split(" ").at(-1)) });
