// Lists by vnum. `query` answers whatever these do not.

import {
  areaOf,
  type Blueprint,
  type Command,
  clean,
  defineCommand,
  type Entity,
  excerpt,
  fold,
  inColumns,
  indented,
  isRefusal,
  type Outcome,
  optional,
  phrase,
  type Refusal,
  sortedJson,
  type Turn,
  verbatim,
  type World,
  wholeNumber,
  word,
  wrongForm,
} from "../../../sdk.js";
import { shopKey } from "../../adventure/shops/index.js";
import { zonesIn } from "../mortals/index.js";
import { triggersKey, vnumOf } from "../triggers/index.js";
import { says } from "./messages.js";
import {
  blueprintsOf,
  IMMORTAL,
  type Kind,
  kindCalled,
  numbered,
  zoneCalled,
  zoneNumberOf,
} from "./vnums.js";

const READING = { ...IMMORTAL, unlogged: true };
const MOST_ROWS = 300;
const LONGEST_VALUE = 300;

interface Row {
  readonly vnum: number;
  readonly name: string;
  readonly path: string;
}

const rowOf = (blueprint: Blueprint): Row => ({
  vnum: vnumOf(blueprint),
  name: blueprint.name,
  path: blueprint.path,
});

function show(turn: Turn, rows: Row[]): Outcome {
  const shown = rows.sort((a, b) => a.vnum - b.vnum).slice(0, MOST_ROWS);
  const table = shown.length
    ? `${verbatim(
        inColumns(
          ["vnum", "name", "path"],
          shown.map((row) => ({ ...row })),
        ).join("\n"),
      )}\n`
    : "";
  return turn.tell(table + says.found({ count: rows.length, shown: rows.length > MOST_ROWS && MOST_ROWS }));
}

type Rows = (world: World) => Row[];

const rowsOf =
  (kind: Kind, isMeant: (blueprint: Blueprint) => unknown = Boolean): Rows =>
  (world) =>
    blueprintsOf(world, kind).filter(isMeant).map(rowOf);

const triggerRows: Rows = ({ definitions }) =>
  [...definitions.areas.values()].flatMap((area) =>
    (triggersKey.of(area) ?? []).map(({ key, name }) => ({
      vnum: Number(key),
      name: name ?? "",
      path: `${area.path}/${key}`,
    })),
  );

function within(
  actor: Entity,
  rows: Row[],
  first: string | undefined,
  last: number | undefined,
): Row[] | Refusal {
  if (last !== undefined) return rows.filter(({ vnum }) => vnum >= Number(first) && vnum <= last);
  const zone = zoneCalled(actor, first);
  return isRefusal(zone) ? zone : rows.filter(({ path }) => areaOf(path) === zone.path);
}

const listVerb = (verb: string, what: string, rows: Rows): Command =>
  defineCommand({
    verb,
    summary: `List the ${what} of this zone, of a zone by its number, or between two vnums.`,
    ...READING,
    args: { zone: optional(word()), last: optional(wholeNumber()) },
    perform(turn, { zone, last }) {
      const found = within(turn.actor, rows(turn.world), zone, last);
      return isRefusal(found) ? found : show(turn, found);
    },
  });

const zlist = defineCommand({
  verb: "zlist",
  summary: "List the zones with their numbers, or those between two numbers.",
  ...READING,
  args: { first: optional(wholeNumber()), last: optional(wholeNumber()) },
  perform(turn, { first, last = first }) {
    const rows = zonesIn(turn.world).flatMap((area) => {
      const vnum = zoneNumberOf(area) ?? -1;
      return vnum >= (first ?? -1) && vnum <= (last ?? Infinity)
        ? { vnum, name: area.title, path: area.path }
        : [];
    });
    return show(turn, rows);
  },
});

const vnum = defineCommand({
  verb: "vnum",
  summary: "Find the vnums of the mobiles, objects, rooms or triggers that have a name.",
  help: 'Try "vnum mob fido" or "vnum obj long sword".',
  ...READING,
  args: { kind: word(), name: phrase() },
  perform(turn, { kind: typed, name }) {
    const kind = kindCalled(typed);
    const wanted = fold(name).split(" ");
    const fits = (text: string): boolean => wanted.every((each) => ` ${fold(text)}`.includes(` ${each}`));
    if (kind)
      return show(turn, rowsOf(kind, (each) => fits(`${each.name} ${each.ids.join(" ")}`))(turn.world));
    if ("trigger".startsWith(fold(typed)))
      return show(
        turn,
        triggerRows(turn.world).filter((row) => fits(row.name)),
      );
    return wrongForm(["vnum mob NAME", "vnum obj NAME", "vnum room NAME", "vnum trig NAME"]);
  },
});

const vstat = defineCommand({
  verb: "vstat",
  summary: "Show how a mobile, an object or a room is defined, by its vnum.",
  ...READING,
  args: { kind: word(), vnum: wholeNumber() },
  perform(turn, { kind: typed, vnum }) {
    const kind = kindCalled(typed);
    const blueprint = kind
      ? numbered(turn.world, kind, vnum)
      : wrongForm(["vstat mob VNUM", "vstat obj VNUM", "vstat room VNUM"]);
    if (isRefusal(blueprint)) return blueprint;
    const lines = Object.entries(blueprint).flatMap(([key, value]) =>
      key === "path" || value === undefined
        ? []
        : clean(`${key}: ${excerpt(typeof value === "string" ? value : sortedJson(value), LONGEST_VALUE)}`),
    );
    return turn.tell(indented(blueprint.path, lines));
  },
});

export const listVerbs = [
  listVerb("rlist", "rooms", rowsOf("room")),
  listVerb("mlist", "mobiles", rowsOf("character")),
  listVerb("olist", "objects", rowsOf("object")),
  listVerb("slist", "shopkeepers", rowsOf("character", shopKey.of)),
  listVerb("tlist", "triggers", triggerRows),
  zlist,
  vnum,
  vstat,
];
