// Runs a build of the program and reads what it offers. The tests ask today's build, and record.mjs the released one.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import Database from "libsql";

export function runProgram(root, args, lines = []) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(root, "bin/ospec-mud.js"), ...args], {
    input: lines.join("\n"),
    encoding: "utf8",
  });
  if (status !== 0)
    throw new Error(`"${args.join(" ")}" exited with ${status}:\n${stdout.slice(-500)}${stderr}`);
  return { stdout, stderr };
}

/** The names of an object's own and inherited members. */
export function membersOf(value) {
  const names = new Set();
  for (let each = value; each && each !== Object.prototype; each = Object.getPrototypeOf(each))
    for (const name of Object.getOwnPropertyNames(each)) names.add(name);
  names.delete("constructor");
  return [...names].sort();
}

/** Facts about one export: its kind, its members, and the values that programs and saved worlds know it by. */
export function factsOf(value) {
  if (typeof value === "function") return [value.prototype instanceof Error ? "error class" : "function"];
  if (typeof value !== "object") return [`${typeof value} ${value}`];
  // A requirement is a check or a list of them, and a module replaces a check by its name.
  const items = [value].flat(Infinity);
  if (items.every((item) => item.test)) return items.map(({ name }) => `check ${name}`);
  if (Array.isArray(value)) return [`array ${value}`];
  return membersOf(value).map((name) => {
    const member = value[name];
    if (Array.isArray(member)) return `${name}: array`;
    return `${name}: ${typeof member === "string" && name !== "summary" ? member : typeof member}`;
  });
}

/** An object of each kind that a program is handed, by the name of its type. */
export async function liveObjects(api, areas) {
  const objects = {};
  const probe = api.defineCommand({
    verb: "probe",
    summary: "",
    perform: (turn) => {
      objects.Turn = turn;
    },
  });
  const setup = (module) => {
    objects.ModuleApi = module;
    module.verb(probe);
  };
  const mud = await api.runWorld({ areas, modules: [{ name: "probe", setup }] });
  const player = await mud.join("ada");
  const reply = await player.send("probe");
  await mud.close();
  const rules = api.rulesFor({ type: "tictactoe" });
  return {
    ...objects,
    RunningWorld: mud,
    Player: player,
    Reply: reply,
    Entity: player.entity,
    World: mud.world,
    Records: mud.world.records,
    Registry: mud.world.registry(api.VERBS),
    Rules: rules,
    Board: rules.board,
  };
}

/** The entries under one heading of a help page, each on one line. */
const entriesOf = (help, heading) =>
  (
    help
      .split(`\n${heading}:\n`)[1]
      ?.split("\n\n")[0]
      .split(/\n(?= {2}\S)/) ?? []
  ).map((entry) => entry.trim().replace(/\n\s+/g, " "));

/** By command: the form of its arguments, each spelling of each flag, and the flags' choices. */
export function commandsOf(root, words = []) {
  const help = runProgram(root, [...words, "--help"]).stdout;
  const unnamed = (text) => text.replace(/([<[])[^>\].]+/g, "$1_");
  const parameters = help.split("\n")[0].match(/[<[](?!options\]).*?[>\]]/g) ?? [];
  const facts = parameters.map((parameter, index) => `argument ${index + 1} ${unnamed(parameter)}`);
  for (const entry of entriesOf(help, "Options")) {
    const [flags] = entry.split(/ {2,}/);
    const value = unnamed(flags.match(/ [<[].*/)?.[0] ?? "");
    const spellings = flags.match(/(?<=^| )-[\w-]+/g);
    const choices = entry.match(/choices: ((?:"[^"]*"(?:, )?)+)/)?.[1].match(/[^", ]+/g) ?? [];
    facts.push(
      ...spellings.map((flag) => flag + value),
      ...choices.map((each) => `${spellings.at(-1)} ${each}`),
    );
  }
  const names = entriesOf(help, "Commands").map((entry) => entry.split(/[ |]/)[0]);
  const inner = names.filter((name) => name !== "help").map((name) => commandsOf(root, [...words, name]));
  return Object.assign({ [["ospec-mud", ...words].join(" ")]: facts }, ...inner);
}

/** Every blueprint and area of a saved world as it is stored, by path, and the ids of its stale clones. */
export function savedForms(file) {
  const database = new Database(file, { readonly: true });
  const rows = (query) => database.prepare(query).raw().all();
  const blueprints = rows(
    "SELECT path, hash, body FROM definitions JOIN versions ON hash = version ORDER BY path",
  );
  const areas = rows("SELECT path, body FROM areas ORDER BY path");
  const stale = rows("SELECT id FROM entities WHERE version NOT IN (SELECT version FROM definitions)").flat();
  database.close();
  return {
    hashes: Object.fromEntries(blueprints.map(([path, hash]) => [path, hash])),
    blueprints: Object.fromEntries(blueprints.map(([path, , body]) => [path, body])),
    areas: Object.fromEntries(areas),
    stale,
  };
}
