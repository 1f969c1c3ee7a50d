// Bundles the program into dist/. Loading a few files instead of a thousand is most of a quick start.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const BUNDLED = [
  "@exodus/bytes",
  "chalk",
  "chevrotain",
  "diff",
  "commander",
  "js-yaml",
  "pluralize",
  "string-width",
  "yaml",
  "zod",
];
const PAGE = "src/transports/web/page";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const workers = readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".worker.ts"));

mkdirSync("dist", { recursive: true });
for (const file of readdirSync("dist")) if (file !== "types") rmSync(join("dist", file), { recursive: true });

const { metafile } = await build({
  entryPoints: {
    index: "src/index.ts",
    cli: "src/cli/main.ts",
    ...Object.fromEntries(workers.map((file) => [basename(file, ".ts"), join("src", file)])),
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  metafile: true,
  logLevel: "warning",
});

if (existsSync(PAGE)) {
  await build({
    entryPoints: ["main.ts", "style.css", "index.html", "icon.svg"].map((file) => join(PAGE, file)),
    outdir: "dist/web",
    bundle: true,
    format: "esm",
    target: "es2022",
    loader: { ".html": "copy", ".svg": "copy" },
    logLevel: "warning",
  });
}

const packageOf = (input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/)?.[0];
const notices = [...new Set(Object.keys(metafile.inputs).map(packageOf))].filter(Boolean).map((folder) => {
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  const text = licence ? readFileSync(join(folder, licence), "utf8") : "See the package for its licence.";
  return `== ${folder.split("node_modules/").pop()} ==\n\n${text}`;
});
writeFileSync("dist/THIRD-PARTY.txt", notices.join("\n\n"));

await import("../dist/compile.worker.js");
