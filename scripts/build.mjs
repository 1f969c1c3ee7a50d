// Bundles the program into dist/. Loading a few compiled files instead of a thousand is most of a quick start.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { build as rolldown } from "rolldown";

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

/** Returns the files that went in. */
async function bundleForNode(input, output) {
  const outside = Object.keys(dependencies).filter((name) => !BUNDLED.includes(name));
  const { output: chunks } = await rolldown({
    input,
    platform: "node",
    external: (id) => outside.some((name) => `${id}/`.startsWith(`${name}/`)),
    // Names a package by its place in this folder, even if node_modules is a link to somewhere else.
    resolve: { symlinks: false },
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    output: {
      dir: "dist",
      // Less to scan, and one byte for each character in memory. Names are kept, for stack traces.
      minify: { mangle: false, compress: false },
      charset: "ascii",
      comments: false,
      sourcemap: true,
      sourcemapExcludeSources: true,
      ...output,
    },
  });
  return chunks.flatMap(({ moduleIds = [] }) => moduleIds);
}

// The engine and its features are one file with one scope, in which V8 can treat their `const`s as constants. That
// takes a seventh off the CPU of a command. Whatever is imported with `import()` is a file of its own.
const program = await bundleForNode(
  {
    api: "src/index.ts",
    unstable: "src/unstable.ts",
    cli: "src/cli/main.ts",
    compile: "src/host/compile.ts",
    "string-width": "string-width",
  },
  {
    format: "cjs",
    strict: true,
    exports: "named",
    dynamicImportInCjs: false,
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name].cjs",
    codeSplitting: { groups: [{ name: "engine", test: /src.host.engine\.ts$/ }] },
  },
);

const threads = new Map(workers.map((file) => [basename(file, ".worker.ts"), join("src", file)]));
await bundleForNode(Object.fromEntries(threads), {
  format: "esm",
  entryFileNames: "[name].thread.js",
  chunkFileNames: "[name].thread-part.js",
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

const packageOf = (input) => input.replaceAll("\\", "/").match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/)?.[0];
const inputs = [...program.map((id) => relative(".", id)), ...Object.keys(scripts.metafile.inputs)];
const notices = [...new Set(inputs.map(packageOf))].filter(Boolean).map((folder) => {
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  const text = licence ? readFileSync(join(folder, licence), "utf8") : "See the package for its licence.";
  return `== ${folder.split("node_modules/").pop()} ==\n\n${text}`;
});
writeFileSync("dist/THIRD-PARTY.txt", notices.join("\n\n"));

const built = (name) => createRequire(import.meta.url)(`../dist/${name}.cjs`);
built("compile").compileShippedWorld();
// Both entries take their names from the same files, so that a program which imports both has one engine.
const entry = (name) =>
  `import names from "./${name}.cjs";\nexport const { ${Object.keys(built(name)).join(", ")} } = names;\n`;
writeFileSync("dist/unstable.js", entry("unstable"));
writeFileSync("dist/index.js", entry("api"));
