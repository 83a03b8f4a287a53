// Usage: node bundle.mjs FOLDER
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const options = {
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  outdir: process.argv[2],
  bundle: true,
  external: ["node:*"], // Pyodide imports these only under Node.js.
  loader: { ".woff2": "file" },
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  logLevel: "warning",
};

await build({
  ...options,
  entryPoints: [{ in: "main.ts", out: "scripts/main" }],
  splitting: true,
  chunkNames: "scripts/[name]-[hash]",
});
await build({ ...options, entryPoints: ["before-paint.ts"], format: "iife" });
await build({
  ...options,
  entryPoints: [
    { in: "main.css", out: "main" },
    { in: "../build/toccat_site/theme/styles/rulebook.css", out: "rulebook" },
    { in: "../build/toccat_site/theme/scripts/main.ts", out: "scripts/theme" },
    { in: "platform/engine/worker.ts", out: "worker" },
    { in: "platform/offline/service-worker.ts", out: "sw" },
  ],
});
