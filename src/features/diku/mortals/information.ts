// Lists and pages that tell of the world.

import {
  ACCOUNTS,
  type Area,
  areaOf,
  authored,
  type Command,
  capitalise,
  defineCommand,
  excerpt,
  fold,
  grammarOf,
  groupsOf,
  indented,
  listed,
  mayUse,
  optional,
  pagesFor,
  phrase,
  type Role,
  type Turn,
  type World,
  word,
  wrongForm,
} from "../../../sdk.js";
import { experienceFor, levelOf } from "../../adventure/vitals/index.js";
import { dikuVerb, textTable } from "./components.js";
import { refuse, says } from "./messages.js";

const YOU = dikuVerb("You");
const MOST_LEVELS = 200;

/** `5`, `5-10`, `5-` or `-10`. */
function readRange(typed: string): readonly [least: number, most: number] | undefined {
  const [whole, least, dash, most] = /^(\d*)(-?)(\d*)$/.exec(typed) ?? [];
  return whole ? [Number(least || 0), Number((dash ? most : least) || Infinity)] : undefined;
}

/** A zone's flags and levels are as its source wrote them. The flag `d` marks those that players can walk to. */
const isOnGrid = ({ extra }: Area): boolean => /^\S*d/.test(String(extra?.flags ?? ""));
const levelsOf = ({ extra }: Area): number[] =>
  (String(extra?.levels ?? "").match(/-?\d+/g) ?? []).map(Number).filter((level) => level >= 0);

/** The areas that have rooms, as those of help and of the ruleset do not. */
export const zonesIn = ({ definitions }: World): Area[] =>
  [...groupsOf(definitions)].flatMap(
    ([path, group]) => (group.some(({ kind }) => kind === "room") && definitions.areas.get(path)) || [],
  );

const areas = defineCommand({
  verb: "areas",
  summary: "List the zones, or those for a level or a range of levels.",
  ...YOU,
  args: { levels: optional(word()) },
  perform(turn, { levels = "-" }) {
    const range = readRange(levels);
    if (!range) return wrongForm(["areas", "areas 5", "areas 5-10"]);
    const all = zonesIn(turn.world);
    const lines = (all.some(isOnGrid) ? all.filter(isOnGrid) : all).flatMap((area) => {
      const [least = 0, most = Infinity] = levelsOf(area);
      if (most < range[0] || least > range[1]) return [];
      return says.area({ title: area.title, levels: levelsOf(area).join("-") });
    });
    return turn.tell(indented(says.areas({ count: lines.length }), lines));
  },
});

const astat = defineCommand({
  verb: "astat",
  summary: "Show the name, builders and levels of the zone that you are in.",
  ...YOU,
  perform(turn) {
    const area = turn.world.definitions.areas.get(areaOf(turn.actor.outermost.blueprint.path));
    const title = says.area({ title: area?.title, levels: area && levelsOf(area).join("-") });
    turn.tell(area?.credits ? `${title}\n${says.builtBy({ credits: authored(area.credits) })}` : title);
  },
});

const levels = defineCommand({
  verb: "levels",
  summary: "List the experience that each level of your class takes.",
  ...YOU,
  args: { range: optional(word()) },
  perform(turn, { range: typed = "-" }) {
    const { world, actor } = turn;
    const range = readRange(typed);
    if (!range) return wrongForm(["levels", "levels 5", "levels 5-10"]);
    // One number asks for that many levels on either side of the player's own.
    const [least, most] = typed.includes("-")
      ? range
      : [levelOf(actor) - range[0], levelOf(actor) + range[0]];
    const lines = Array.from({ length: MOST_LEVELS }, (_, at) => at + 1).flatMap((level) => {
      const experience = level >= least && level <= most ? experienceFor(world, level, actor) : undefined;
      return experience === undefined ? [] : says.level({ level, experience });
    });
    return turn.tell(indented(says.levels(), lines));
  },
});

const commandList = (verb: string, summary: string, role?: Role): Command =>
  defineCommand({
    verb,
    summary,
    ...YOU,
    role,
    unlogged: true,
    perform(turn) {
      const words = grammarOf(turn.world)
        .commands.filter((each) => mayUse(turn.actor, each) && !each.minor && !each.role === !role)
        .map((each) => each.verb);
      turn.tell(
        words
          .filter((each) => !each.includes(" "))
          .sort()
          .join(", "),
      );
    },
  });

const hindex = defineCommand({
  verb: "hindex",
  summary: "List the pages of help whose names start with some letters.",
  ...YOU,
  args: { start: phrase() },
  perform(turn, { start }) {
    const names = pagesFor(turn.actor).flatMap(({ name, aliases }) => [name, ...aliases]);
    const found = [...new Set(names)].filter((name) => name.startsWith(fold(start))).sort();
    return found.length ? turn.tell(found.join(", ")) : refuse.noPages({ start: excerpt(start) });
  },
});

const textFile = (verb: "info" | "policy" | "handbook" | "imotd", summary: string, role?: Role): Command =>
  defineCommand({
    verb,
    summary,
    ...YOU,
    role,
    unlogged: true,
    perform(turn) {
      const written = textTable.of(turn.world)?.[verb];
      turn.tell(written ? authored(written) : says.noText());
    },
  });

const staffList = (verb: string, summary: string, role: Role): Command =>
  defineCommand({
    verb,
    summary,
    ...YOU,
    perform(turn) {
      const names = [...turn.world.records.all(ACCOUNTS)].flatMap(([name, each]) =>
        each?.role === role ? capitalise(name) : [],
      );
      turn.tell(says.staff({ role, names: names.length > 0 && listed(names.sort()) }));
    },
  });

const statement = (
  verb: string,
  summary: string,
  words: (turn: Turn) => string,
  aliases?: string[],
): Command =>
  defineCommand({ verb, aliases, summary, ...YOU, local: true, perform: (turn) => turn.tell(words(turn)) });

export const informationVerbs = [
  areas,
  astat,
  levels,
  hindex,
  commandList("commands", "List every command that players have."),
  commandList("wizhelp", "List the commands that you have as an immortal.", "builder"),
  textFile("info", "Read what new players should know."),
  textFile("policy", "Read the rules of this world."),
  textFile("handbook", "Read the immortals' handbook.", "builder"),
  textFile("imotd", "Read the message of the day for immortals.", "builder"),
  staffList("wizlist", "List the admins.", "admin"),
  staffList("immlist", "List the builders.", "builder"),
  statement("whoami", "Show your own name.", ({ actor }) => actor.name),
  statement("version", "Show which engine this world runs on.", () => says.version()),
  statement("rent", "Learn how your things are kept.", () => says.freeRent()),
  statement("happyhour", "Learn whether rewards are raised for now.", () => says.noHappyHour()),
  statement("return", "Learn whether you are in your own body.", () => says.ownBody()),
  statement("clear", "Scroll the screen clear.", () => `${" \n".repeat(49)} `, ["cls"]),
];

/** `offer` with anything after it is still `give`. */
export const offerForm = statement("offer", "Learn how your things are kept.", () => says.freeRent());
