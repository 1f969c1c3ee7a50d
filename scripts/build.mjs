// Bundles the program into dist/. Loading one compiled file instead of a thousand is most of a quick start.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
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

const forNode = {
  bundle: true,
  // Less to scan. Names are kept, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  sourcemap: true,
  sourcesContent: false,
  // Names a package by its place in this folder, even if node_modules is a link to somewhere else.
  preserveSymlinks: true,
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  metafile: true,
  logLevel: "warning",
};

// CommonJS, so that each module and each outside package is still evaluated only when it is first imported.
const { metafile } = await build({
  ...forNode,
  stdin: {
    contents: `
      exports.api = () => require("./src/index.ts");
      exports.unstable = () => require("./src/unstable.ts");
      exports.cli = () => require("./src/cli/main.ts");
      exports.compile = () => require("./src/host/compile.ts");`,
    resolveDir: ".",
  },
  outfile: "dist/program.cjs",
  format: "cjs",
  banner: { js: '"use strict"; const importMetaUrl = require("node:url").pathToFileURL(__filename).href;' },
  define: { "import.meta.url": "importMetaUrl" },
  supported: { "dynamic-import": false },
});

const threads = new Map(workers.map((file) => [basename(file, ".worker.ts"), join("src", file)]));
await build({
  ...forNode,
  entryPoints: Object.fromEntries([...threads].map(([name, file]) => [`${name}.thread`, file])),
  outdir: "dist",
  splitting: true,
  format: "esm",
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});

// Each thread turns source maps on for itself, before it loads its code.
for (const name of threads.keys())
  writeFileSync(
    `dist/${name}.worker.js`,
    `process.setSourceMapsEnabled(true);\nexport default (await import("./${name}.thread.js")).default;\n`,
  );

// The page, with the panel of each feature that has one.
const panelFiles = (name) =>
  readdirSync("src/features", { recursive: true })
    .filter((file) => basename(file) === name)
    .sort((a, b) => basename(dirname(a)).localeCompare(basename(dirname(b))))
    .map((file) => `./src/features/${file.replaceAll("\\", "/")}`);
const page = { bundle: true, format: "esm", target: "es2022", logLevel: "warning" };
const bundle = (loader, keyword, files, options) => {
  const contents = files.map((file) => `${keyword} "${file}";`).join("\n");
  return build({ ...page, stdin: { contents, loader, resolveDir: "." }, ...options });
};
// What a panel imports with `import()` becomes a script of its own, which a stylesheet can be part of as text.
const scripts = await bundle("js", "import", [...panelFiles("panel.ts"), `./${PAGE}/main.ts`], {
  outdir: "dist/web",
  entryNames: "main",
  splitting: true,
  minify: true,
  jsx: "automatic",
  jsxImportSource: "preact",
  loader: { ".css": "text" },
  metafile: true,
});
await bundle("css", "@import", [`./${PAGE}/style.css`, ...panelFiles("panel.css")], {
  outfile: "dist/web/style.css",
});
for (const file of ["index.html", "icon.svg"]) copyFileSync(join(PAGE, file), join("dist/web", file));

const packageOf = (input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/)?.[0];
const inputs = Object.keys({ ...metafile.inputs, ...scripts.metafile.inputs });
const notices = [...new Set(inputs.map(packageOf))].filter(Boolean).map((folder) => {
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  const text = licence ? readFileSync(join(folder, licence), "utf8") : "See the package for its licence.";
  return `== ${folder.split("node_modules/").pop()} ==\n\n${text}`;
});
writeFileSync("dist/THIRD-PARTY.txt", notices.join("\n\n"));

const program = createRequire(import.meta.url)("../dist/program.cjs");
program.compile().compileShippedWorld();
// Both entries take their names from the one bundle, so that a program which imports both has one engine.
const entry = (name) =>
  `import program from "./program.cjs";\nexport const { ${Object.keys(program[name]()).join(", ")} } = program.${name}();\n`;
writeFileSync("dist/unstable.js", entry("unstable"));
writeFileSync("dist/index.js", entry("api"));
