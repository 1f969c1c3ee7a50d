// Saved objects, in `plrobjs/*/NAME.objs` and `house/VNUM.house`. A record has what differs from its prototype.
import type { ExtraDescription } from "../../../import-kit/index.js";
import type { Lines } from "./lines.js";

export interface SavedObject {
  readonly vnum: number;
  /** Above 0, where it is worn, plus one. Below 0, how deep it lies in containers. */
  place: number;
  readonly texts: Partial<Record<"Name" | "Shrt" | "Desc" | "ADes", string>>;
  readonly numbers: Partial<Record<"Type" | "Wght" | "Cost" | "Rent", number>>;
  readonly flags: Partial<Record<"Flag" | "Perm" | "Wear", readonly string[]>>;
  values?: readonly number[];
  /** By their place among the prototype's `A` blocks. */
  readonly applies: Map<number, { readonly to: number; readonly by: number }>;
  readonly descriptions: ExtraDescription[];
  readonly unknown: string[];
  contents: SavedObject[];
}

const MOST_APPLIES = 100;

function readField(lines: Lines, line: string, object: SavedObject): void {
  const [tag, value] = lines.tagged(line);
  if (tag === "Loc") object.place = lines.number(value, tag);
  else if (tag === "Name" || tag === "Shrt" || tag === "Desc") object.texts[tag] = value.trimEnd();
  else if (tag === "ADes") object.texts.ADes = lines.text("the object's writing");
  else if (tag === "Type" || tag === "Wght" || tag === "Cost" || tag === "Rent")
    object.numbers[tag] = lines.number(value, tag);
  else if (tag === "Flag" || tag === "Perm" || tag === "Wear") object.flags[tag] = lines.flags(value, tag);
  else if (tag === "Vals") object.values = lines.numbers(value, 4, 'four numbers for "Vals"');
  else if (tag === "Aff") {
    const [index = 0, to = 0, by = 0] = lines.numbers(value, 3, 'three numbers for "Aff"');
    if (index < 0 || index >= MOST_APPLIES) lines.fail(`An object has no affect number ${index}.`);
    object.applies.set(index, { to, by });
  } else if (tag === "EDes")
    object.descriptions.push({ keywords: lines.text("the keywords"), text: lines.text("the description") });
  else object.unknown.push(tag);
}

/** Contents come before their container. Any whose container never comes are left at the top. */
function nested(objects: readonly SavedObject[]): SavedObject[] {
  const waiting: SavedObject[] = [];
  const depthOf = ({ place }: SavedObject): number => Math.max(0, -place);
  for (const object of objects) {
    const first = waiting.findLastIndex((each) => depthOf(each) <= depthOf(object)) + 1;
    object.contents = waiting.splice(first);
    waiting.push(object);
  }
  return waiting;
}

/** A player's file has a line about rent before its objects, and a closing line. A house's has neither. */
export function readObjects(lines: Lines, isPlayers: boolean): SavedObject[] {
  const objects: SavedObject[] = [];
  if (isPlayers) lines.numbers(lines.expect("its line about rent"), 2, "a line of numbers about rent");
  for (let line = lines.next(); !line?.startsWith("$"); line = lines.next()) {
    if (line === undefined) {
      if (isPlayers) lines.fail('The file ends here, before its closing "$~".');
      break;
    }
    const object = objects.at(-1);
    if (line.startsWith("#"))
      objects.push({
        vnum: lines.number(line.slice(1), "#"),
        place: 0,
        texts: {},
        numbers: {},
        flags: {},
        applies: new Map(),
        descriptions: [],
        unknown: [],
        contents: [],
      });
    else if (object) readField(lines, line, object);
    else lines.fail('Expected an object\'s number, such as "#3001".');
  }
  return nested(objects);
}
