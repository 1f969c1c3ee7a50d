// A character's own file, `plrfiles/*/NAME.plr`. It leaves out each number that has its default.
import { bitsOfFields } from "../../flags.js";
import type { Lines } from "./lines.js";

export interface Affect {
  readonly spell: number;
  /** In the game's hours. */
  readonly hours: number;
  /** What it changes, numbered as in an object's `A` block, and by how much. */
  readonly to: number;
  readonly by: number;
  readonly bits: readonly number[];
}

export type Variable = readonly [name: string, value: string, context: number];

const TEXTS = ["Name", "Pass", "Titl", "PfIn", "PfOt", "Host"] as const;
const FLAGS = ["Act", "Aff", "Pref"] as const;
const PAIRS = ["Hit", "Mana", "Move", "Str"] as const;
// biome-ignore format: one tag a line would fill the page
const NUMBERS = [
  "Sex", "Clas", "Levl", "Id", "Brth", "Plyd", "Last", "Lmot", "Lnew", "Hite", "Wate", "Alin", "Thr1", "Thr2", "Thr3",
  "Thr4", "Thr5", "Wimp", "Frez", "Invs", "Room", "Badp", "Lern", "Hung", "Thir", "Drnk", "Int", "Wis", "Dex", "Con",
  "Cha", "Ac", "Gold", "Bank", "Exp", "Hrol", "Drol", "Olc", "Page", "ScrW", "Qstp", "Qpnt", "Qcnt", "Qcur",
] as const;

type Tagged<Tags extends readonly string[], Value> = Partial<Record<Tags[number], Value>>;

export interface Character {
  readonly texts: Tagged<typeof TEXTS, string> & { Desc?: string };
  readonly numbers: Tagged<typeof NUMBERS, number>;
  /** The bits that are set. */
  readonly flags: Tagged<typeof FLAGS, readonly number[]>;
  /** Points as they are and at their most, and strength with its percentile. */
  readonly pairs: Tagged<typeof PAIRS, readonly number[]>;
  /** Percentages, by the number of the skill or spell. */
  readonly skills: Map<number, number>;
  readonly affects: Affect[];
  readonly aliases: (readonly [name: string, commands: string])[];
  readonly variables: Variable[];
  readonly quests: number[];
  readonly triggers: number[];
  /** Tags that stock tbaMUD does not write. */
  readonly unknown: string[];
}

/** tbaMUD's number for no room, object or quest. A build with signed vnums writes -1. */
export const isNothing = (vnum: number): boolean => vnum === 65_535 || vnum === -1;

const isOneOf = <Tag extends string>(tags: readonly Tag[], tag: string): tag is Tag =>
  (tags as readonly string[]).includes(tag);

/** The rows of a list, up to the one whose first number closes it. */
function* rows(
  lines: Lines,
  width: number,
  what: string,
  isEnd = (first: number): boolean => first === 0,
): Generator<number[]> {
  for (;;) {
    const row = lines.numbers(lines.expect(`the end of the ${what}`), width, `a row of the ${what}`);
    if (isEnd(row[0] as number)) return;
    yield row;
  }
}

function affectOf([spell = 0, hours = 0, by = 0, to = 0, ...fields]: readonly number[]): Affect {
  // Older files have the number of one flag in place of four fields of them.
  const bits = fields.length === 1 ? fields.filter(Boolean) : bitsOfFields(fields.map(String), "tbaMUD");
  return { spell, hours, to, by, bits };
}

export function variableIn(line: string, lines: Lines): Variable {
  const [, name, context, value = ""] = /^\s*(\S+)\s+(-?\d{1,15})(?:\s+(.*))?$/s.exec(line) ?? [];
  return name
    ? [name.toLowerCase(), value, Number(context)]
    : lines.fail("Expected a variable's name, its context and its value.");
}

function readAlias(lines: Lines): Character["aliases"][number] {
  const name = lines.expect("an alias").trim();
  const commands = lines.expect("what the alias stands for").trim();
  lines.numbers(lines.expect("the alias's type"), 1, "an alias's type, 0 or 1");
  return [name, commands];
}

function readList(lines: Lines, tag: string, value: string, into: Character): boolean {
  if (tag === "Skil")
    for (const [skill = 0, percent = 0] of rows(lines, 2, "skills")) into.skills.set(skill, percent);
  else if (tag === "Affs") for (const row of rows(lines, 5, "affects")) into.affects.push(affectOf(row));
  else if (tag === "Qest")
    for (const [vnum = 0] of rows(lines, 1, "quests", isNothing)) into.quests.push(vnum);
  else if (tag === "Alis")
    for (let left = lines.number(value, tag); left > 0; left--) into.aliases.push(readAlias(lines));
  else if (tag === "Vars")
    for (let left = lines.number(value, tag); left > 0; left--)
      into.variables.push(variableIn(lines.expect("a variable"), lines));
  else if (tag === "Trig") into.triggers.push(lines.number(value, tag));
  else return false;
  return true;
}

/** The file has no closing line, so one that was cut short is known by what every character's has. */
function requireWhole(lines: Lines, { texts, numbers, pairs }: Character): void {
  const always = { Name: texts.Name || undefined, Id: numbers.Id };
  const onceStarted = numbers.Levl ? { Hit: pairs.Hit, Str: pairs.Str, Cha: numbers.Cha } : {};
  for (const [tag, value] of Object.entries({ ...always, ...onceStarted }))
    if (value === undefined) lines.fail(`The file ends here, and has had no "${tag}" line.`);
}

export function readCharacter(lines: Lines): Character {
  const character: Character = {
    texts: {},
    numbers: {},
    flags: {},
    pairs: {},
    skills: new Map(),
    affects: [],
    aliases: [],
    variables: [],
    quests: [],
    triggers: [],
    unknown: [],
  };
  const { texts, numbers, flags, pairs, unknown } = character;
  let isInUnknown = false;
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    // A MUD's own additions may be lists, whose rows have no tag.
    if (isInUnknown && !/^[A-Za-z][\w ]{3}:/.test(line)) continue;
    isInUnknown = false;
    const [tag, value] = lines.tagged(line);
    if (isOneOf(TEXTS, tag)) texts[tag] = value.trimEnd();
    else if (tag === "Desc") texts.Desc = lines.text("the description");
    else if (isOneOf(NUMBERS, tag)) numbers[tag] = lines.number(value, tag);
    else if (isOneOf(FLAGS, tag)) flags[tag] = bitsOfFields(lines.flags(value, tag), "tbaMUD");
    else if (isOneOf(PAIRS, tag))
      pairs[tag] = lines.numbers(value, 2, `two numbers such as 18/50 for "${tag}"`);
    else if (!readList(lines, tag, value, character)) {
      unknown.push(tag);
      isInUnknown = true;
    }
  }
  requireWhole(lines, character);
  return character;
}
