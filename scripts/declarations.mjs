// Reads declarations out of the .d.ts files that the compiler would write.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** The statements of a declaration file, with those inside `declare module`, by which features add to a type. */
const statementsIn = ({ statements }) =>
  statements.flatMap((statement) => (statement.body?.statements ? statementsIn(statement.body) : statement));

const declares = (statement, name) =>
  (statement.declarationList?.declarations ?? [statement]).some((each) => each.name?.text === name);

/** Leaves out what users cannot rely on, so that moving a file or adding a private member changes nothing. */
export const tidy = (text) =>
  text
    .replaceAll(text.match(/^\n */)?.[0] ?? "\n", "\n")
    .trim()
    .replace(/^(?:\/\*[\s\S]*?\*\/\s*)+/, "")
    .replace(/^(?:export )?(?:declare )?/, "")
    .replace(/import\("[^"]+"\)\./g, "")
    .replace(/^(?: *\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)? *(?:private |#private).*\n/gm, "")
    .replace(/^(?: {4})+/gm, (indent) => " ".repeat(indent.length / 2));

export class Declarations {
  #files = new Map();

  constructor(compiler, program) {
    this.compiler = compiler;
    this.program = program;
  }

  /** Has the compiler write those of these files that it has not yet. */
  emit(files) {
    const wanted = [...new Set(files)].filter((file) => !this.#files.has(file));
    if (!wanted.length) return;
    for (const [path, { sourceFileName, text }] of this.program.getDeclarationEmit(wanted).outputFiles)
      this.#files.set(sourceFileName, {
        text,
        statements: statementsIn(this.compiler.createSourceFile(path, text).sourceFile),
      });
  }

  /** Each declaration of a name in a file, with its comment. */
  of(file, name) {
    const { text, statements } = this.#files.get(file) ?? { statements: [] };
    return statements.filter((each) => declares(each, name)).map(({ pos, end }) => text.slice(pos, end));
  }

  /** The path that a file imports a name from, if it does. */
  importOf(file, name) {
    const pattern = new RegExp(
      `import (?:type )?\\{[^}]*\\b${name}\\b[^}]*\\} from "(\\.[^"]+)"|import\\("(\\.[^"]+)"\\)\\.${name}\\b`,
    );
    const [, named, inline] = this.#files.get(file).text.match(pattern) ?? [];
    return (named ?? inline) && join(dirname(file), named ?? inline);
  }
}

/** The files that export a type of each name. */
function exportedTypes() {
  const files = new Map();
  for (const path of readdirSync("src", { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .sort()) {
    const file = resolve("src", path);
    for (const [, name] of readFileSync(file, "utf8").matchAll(/^export (?:interface|type|class) (\w+)/gm))
      files.set(name, [...(files.get(name) ?? []), file]);
  }
  return files;
}

const sharedStart = (a, b) => [...a].findIndex((letter, at) => letter !== b[at]);

/** What these types mention in turn is the engine's own business. */
const DEPTH = 2;

/** The types that the entry's declarations mention but that it does not export, so that a reader need not look for them. */
export function supportingTypes(api, declared) {
  const exporters = exportedTypes();
  const homeOf = (file, name) => {
    if (declared.of(file, name).length) return file;
    const from = declared.importOf(file, name);
    // The import may be from an index, so of several types with one name, the nearest to it is meant.
    return from && exporters.get(name)?.toSorted((a, b) => sharedStart(b, from) - sharedStart(a, from))[0];
  };
  const known = new Set(api.flatMap(({ name, source }) => [name, source]));
  const found = [];
  let latest = api;
  for (let depth = 0; depth < DEPTH; depth++) {
    const homes = new Map();
    for (const { files, declaration } of latest)
      for (const name of declaration.replace(/\/\*[\s\S]*?\*\/|"[^"]*"/g, "").match(/\b[A-Z][a-z]\w*/g) ??
        []) {
        const home = !known.has(name) && files.map((file) => homeOf(file, name)).find(Boolean);
        if (!home) continue;
        known.add(name);
        homes.set(name, home);
      }
    declared.emit([...homes.values()]);
    const types = [...homes].flatMap(([name, file]) => {
      const texts = declared.of(file, name);
      const doc = texts[0]
        ?.match(/^\s*\/\*\*([\s\S]*?)\*\//)?.[1]
        .replace(/^ *\* ?/gm, "")
        .trim();
      const declaration = texts.map(tidy).join("\n");
      return declaration ? { name, files: [file], isSupporting: true, isValue: false, doc, declaration } : [];
    });
    found.push(...types);
    latest = types.filter(({ declaration }) => !declaration.startsWith("class"));
  }
  return found;
}
