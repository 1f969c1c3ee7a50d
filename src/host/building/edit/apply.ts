import { keyOf } from "../../../areas/draft.js";
import type { AreaFormat } from "../../../areas/format.js";
import type { KeyChange } from "../../../commands/workshop.js";
import { fold } from "../../../text/grammar.js";
import { UserError } from "../../../user-error.js";
import type { Definitions } from "../../../world/blueprint.js";
import { type Edit, type EditTarget, editTargetIn, referenceTo } from "../../../world/edits.js";
import type { AreaText, Keys, Plain } from "./area-text.js";
import { asYaml, NEW_ITEM, readTyped, resolveKeys } from "./typed.js";

export function keysOf(text: AreaText, { kind, path, keys = [] }: EditTarget): string[] {
  if (kind === "area") return [...keys];
  const own = [`${kind}s`, keyOf(path)];
  const [, room, exit] = /^(.*):([^:]*)$/.exec(keyOf(path)) ?? [];
  const isInline = kind === "door" && room && exit && text.get(own) === undefined;
  return [...(isInline ? ["rooms", room, "exits", exit, "door"] : own), ...keys];
}

/** Writes out each short form on the way, such as `north: hall` for `north: { to: hall }`, so that a key can go in it. */
function unfold(format: AreaFormat, text: AreaText, keys: Keys): void {
  for (let depth = 3; depth < keys.length && keys[depth - 1] !== "extra"; depth++) {
    const place = keys.slice(0, depth);
    const short = text.get(place);
    if (typeof short !== "string" || !short) continue;
    const [outer, key] = place.slice(-2);
    const shorthand = format.components.find((component) => component.key === key)?.shorthand;
    if (outer === "details") text.set(place, { description: short });
    else if (outer === "exits") text.set(place, { to: short });
    else if (shorthand) text.set(place, { [shorthand]: short });
    else if (key === "door") throw new UserError(`That door is shared. Name it by its key, ${short}.`);
  }
}

const field = (item: Plain, key: string): Plain | undefined =>
  item instanceof Map ? [...item].find(([written]) => fold(written) === key)?.[1] : undefined;

/** The list of contents at `keys`, written out first if it is a lone item or is inherited. */
function contentsAt(text: AreaText, keys: Keys, holder: EditTarget, definitions: Definitions): Plain[] {
  const written = text.get(keys);
  if (Array.isArray(written)) return written;
  if (written) text.set(keys, [written]);
  else if (definitions.blueprints.get(holder.path)?.contents)
    throw new UserError(
      `${holder.path} has its contents from what it extends. Change that, or set its contents.`,
    );
  return written ? [written] : [];
}

function unplace(
  text: AreaText,
  keys: Keys,
  items: readonly Plain[],
  names: readonly string[],
  rank?: number,
): void {
  const matching = [...items.entries()].filter(([, item]) =>
    names.includes(fold(String(field(item, "thing") ?? item))),
  );
  let left = rank ?? 0;
  for (const [index, item] of rank ? matching : matching.reverse()) {
    const count = Number(field(item, "count") || 1);
    left -= count;
    if (left > 0) continue;
    if (rank && count > 1) text.set([...keys, index, "count"], count - 1);
    else text.remove([...keys, index]);
    if (rank) return;
  }
}

/** Checks each index against its list. A lone item, which needs no list round it, is given one. */
function withListsWrittenOut(
  text: AreaText,
  edit: Edit,
  typed: Keys,
  definitions: Definitions,
): (string | number)[] {
  const { path } = editTargetIn(edit);
  const keys: (string | number)[] = [];
  for (const key of typed) {
    if (typeof key === "string") {
      keys.push(key);
      continue;
    }
    const written = text.get(keys);
    const name = String(keys.at(-1));
    if (
      written === undefined &&
      keys.length === 3 &&
      Reflect.get(definitions.blueprints.get(path) ?? {}, name)?.length
    )
      throw new UserError(`${path} has its ${name} from what it extends. Change that, or set its ${name}.`);
    if (written && !Array.isArray(written)) text.set(keys, [asYaml(text.sourceAt(keys))]);
    const length = Array.isArray(written) ? written.length : Number(Boolean(written));
    if (key !== NEW_ITEM && (key < 0 || key >= length))
      throw new UserError(
        `There is no item ${key + 1} in "${name}" of ${path}, which has ${length || "none"}.`,
      );
    keys.push(Math.min(key, length));
  }
  return keys;
}

function inFlow(value: Plain): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return `[${value.map(inFlow).join(", ")}]`;
  return `{${Array.from(value, ([key, inner]) => `${key}: ${inFlow(inner)}`).join(", ")}}`;
}

/** Returns what was written there before, and what is now. */
export function applyEdit(
  format: AreaFormat,
  text: AreaText,
  edit: Edit,
  definitions: Definitions,
): Omit<KeyChange, "target"> {
  const editTarget = editTargetIn(edit);
  const { keys: typed, schema } = resolveKeys(format, keysOf(text, editTarget));
  const keys = withListsWrittenOut(text, edit, typed, definitions);
  const written = (): string | undefined => {
    const value = text.get(keys);
    return value === undefined ? undefined : inFlow(value);
  };
  const before = written();
  if ("remove" in edit) {
    if (!text.remove(keys) && !edit.ifPresent)
      throw new UserError(
        `${editTarget.path} has no "${editTarget.keys?.join(".")}" of its own in ${text.file}.`,
      );
  } else if ("holder" in edit) {
    const list = [...keys, "contents"];
    const items = contentsAt(text, list, editTarget, definitions);
    if ("place" in edit) text.set([...list, items.length], referenceTo(edit.place, editTarget.path));
    else unplace(text, list, items, [edit.unplace, referenceTo(edit.unplace, editTarget.path)], edit.rank);
  } else {
    // A detail that is only a text takes a new description as it is.
    const isShortDetail =
      keys.at(-1) === "description" &&
      keys.at(-3) === "details" &&
      typeof text.get(keys.slice(0, -1)) === "string";
    if (isShortDetail) keys.pop();
    unfold(format, text, keys);
    text.set(
      keys,
      "put" in edit ? edit.value : edit.isYaml ? asYaml(edit.typed) : readTyped(schema, edit.typed),
    );
  }
  return { before, after: "remove" in edit ? undefined : written() };
}
