// Runs the controllers' tests. Node.js 20 cannot run TypeScript, and one bundle starts the engine only once.
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = new URL(".", import.meta.url);
const bundle = new URL("../../.cache/widgets.test.mjs", here);
const tests = readdirSync(here).filter((name) => name.endsWith(".test.ts"));

await build({
  stdin: { contents: tests.map((name) => `import "./${name}";`).join("\n"), resolveDir: fileURLToPath(here) },
  outfile: fileURLToPath(bundle),
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
  sourcemap: "inline",
  logLevel: "warning",
});
process.setSourceMapsEnabled(true);
await import(bundle);
