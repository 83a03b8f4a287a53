// Usage: node bundle.mjs FOLDER
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: [
    { in: "main.ts", out: "main" },
    { in: "styles/main.css", out: "main" },
    { in: "engine/worker.ts", out: "worker" },
    { in: "offline/service-worker.ts", out: "sw" },
  ],
  outdir: process.argv[2],
  bundle: true,
  loader: { ".woff2": "file" },
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  // Pyodide's loader names these for its use under Node.js.
  external: ["node:*", "ws"],
  logLevel: "warning",
});
