// Usage: node bundle.mjs FOLDER
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const options = {
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  outdir: process.argv[2],
  bundle: true,
  loader: { ".woff2": "file" },
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  // Pyodide's loader names these for its use under Node.js.
  external: ["node:*", "ws"],
  logLevel: "warning",
};

await build({
  ...options,
  entryPoints: [{ in: "main.ts", out: "scripts/main" }],
  splitting: true,
  chunkNames: "scripts/[name]-[hash]",
});
await build({
  ...options,
  entryPoints: [
    { in: "styles/main.css", out: "main" },
    { in: "engine/worker.ts", out: "worker" },
    { in: "offline/service-worker.ts", out: "sw" },
  ],
});
