// A new project is a copy of one folder of `templates`, and the files that every project has.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isAreaFile, listAreaFiles } from "../areas/files.js";
import { advice } from "../areas/read-values.js";
import { packageFile } from "../package-files.js";
import { listed } from "../text/grammar.js";
import { capitalise } from "../text/markup.js";
import { UserError } from "../user-error.js";

export interface Project {
  /** The area file to edit first. */
  readonly area: string;
  /** Files that were there already, and are as they were. */
  readonly kept: readonly string[];
}

const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

function projectFiles(title: string): [string, string | Buffer][] {
  const { devDependencies } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const manifest = {
    name:
      title
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join("-") ?? "world",
    private: true,
    type: "module",
    scripts: {
      start: "ospec-mud play --areas . --builder --watch",
      serve: "ospec-mud serve --areas .",
      test: "ospec-mud check --strict . && ospec-mud test transcripts",
      update: "ospec-mud test --update transcripts",
      typecheck: "tsc",
    },
    dependencies: { "ospec-mud": `file:${resolve(packageFile(""))}` },
    devDependencies: {
      "@types/node": devDependencies["@types/node"],
      typescript: devDependencies.typescript,
    },
  };
  const compilerOptions = {
    target: "ES2023",
    module: "NodeNext",
    types: ["node"],
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    allowImportingTsExtensions: true,
  };
  return [
    ["package.json", json(manifest)],
    ["tsconfig.json", json({ compilerOptions, include: ["modules"] })],
    [".gitignore", "node_modules/\n"],
    [".area.schema.json", readFileSync(packageFile("schema/area.schema.json"))],
  ];
}

/** In its area files, `"%title%"` stands for the world's title. */
function templateFiles(template: string, title: string): [string, string | Buffer][] {
  const known = readdirSync(packageFile("templates"));
  if (!known.includes(template))
    throw new UserError(
      `There is no template "${template}".${advice(template, known) || ` Choose ${listed(known, "or")}.`}`,
    );
  const folder = packageFile(`templates/${template}`);
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => {
      const bytes = readFileSync(join(folder, name));
      return [
        name,
        isAreaFile(name) ? String(bytes).replaceAll('"%title%"', () => JSON.stringify(title)) : bytes,
      ];
    });
}

/** Makes the links that `npm install` would, so that the scripts and an editor's types work at once, and offline. */
function linkPackage(dir: string): void {
  const modules = join(dir, "node_modules");
  if (existsSync(modules)) return;
  mkdirSync(join(modules, ".bin"), { recursive: true });
  symlinkSync(resolve(packageFile("")), join(modules, "ospec-mud"), "junction");
  if (process.platform === "win32")
    writeFileSync(
      join(modules, ".bin/ospec-mud.cmd"),
      '@node "%~dp0..\\ospec-mud\\bin\\ospec-mud.js" %*\r\n',
    );
  else symlinkSync("../ospec-mud/bin/ospec-mud.js", join(modules, ".bin/ospec-mud"));
}

/** Starts a project in `dir`, which may exist but may not hold areas. It writes over no file. */
export function createProject(dir: string, template: string): Project {
  const [existing] = existsSync(dir) ? listAreaFiles(dir) : [];
  if (existing)
    throw new UserError(`${dir} already holds area files, such as ${existing}. Name a new or empty folder.`);
  const title = capitalise(basename(resolve(dir)).replace(/[-_]+/g, " "));
  const files = new Map([...projectFiles(title), ...templateFiles(template, title)]);
  const kept = [...files.keys()].filter((name) => existsSync(join(dir, name)));
  try {
    for (const [name, content] of files) {
      if (kept.includes(name)) continue;
      mkdirSync(dirname(join(dir, name)), { recursive: true });
      writeFileSync(join(dir, name), content, { flag: "wx" });
    }
    linkPackage(dir);
  } catch (error) {
    throw new UserError(`${dir} cannot be written to (${(error as NodeJS.ErrnoException).code}).`);
  }
  return { area: join(dir, listAreaFiles(dir)[0] ?? ""), kept };
}
