import {
  type ExtraDescription,
  type Format,
  type Item,
  labelled,
  type Mobile,
  scalar,
} from "../../import-kit/index.js";
import { flagNames, ITEM_TYPES, MOBILE_FLAGS, nameIn, unlessZero, WEAR_FLAGS } from "../flags.js";
import { readAttachment, readAttachments, readExtraDescription, readNaming } from "../records.js";
import type { Scanner } from "../scanner.js";

/** A line that starts with a number and has at least this many fields. */
export const rowOf = (fields: number): RegExp =>
  new RegExp(String.raw`[-+]?\d+(?:[ \t]+[^\s~]+){${fields - 1}}`, "y");

const TWO = rowOf(2);
const THREE = rowOf(3);
const FOUR = rowOf(4);
const FIVE = rowOf(5);
/** Two or eight fields of flags, an alignment, and a letter for the form of the rest. */
const MOBILE_ROW = /((?:[^\s~]+[ \t]+){8}|(?:[^\s~]+[ \t]+){2})([-+]?\d+)[ \t]*([SE])/iy;

export const readItem = (scanner: Scanner, format: Format): Item =>
  scanner.numbered("object", () => {
    const naming = readNaming(scanner);
    const action = scanner.text("its action description");
    const [type = "", ...flags] = scanner.row(THREE, "its type, flags and wear flags");
    const width = flags.length >= 12 ? 4 : 1;
    const group = (index: number): string[] => flags.slice(index * width, (index + 1) * width);
    const values = scanner.row(FOUR, "its four values").slice(0, 4).map(scalar);
    const [weight = "", ...prices] = scanner.row(THREE, "its weight, cost and rent");
    const descriptions: ExtraDescription[] = [];
    const applies: unknown[] = [];
    const triggers: number[] = [];
    while (!scanner.sees(/[#$]/y)) {
      // Unlike its own server, this heeds numbers on the line of the A.
      if (scanner.take(/A(?=[ \t]+[-+]?\d+[ \t]+[-+]?\d+\s+[^-+\d\s])/y) || scanner.marker("A"))
        applies.push(labelled("to by", scanner.row(TWO, "what an A block changes, and by how much")));
      else if (readAttachment(scanner, triggers) || readExtraDescription(scanner, descriptions, format))
        continue;
      else if (
        !scanner.unexpected(
          'an E, A or T block, the next #number or the closing "$"',
          /(?:[EA]|T \d+)[ \t]*$/,
        )
      )
        break;
    }
    return {
      ...naming,
      action,
      values,
      descriptions,
      type: nameIn(ITEM_TYPES, Number(type), format) ?? `type-${type}`,
      wear: flagNames(WEAR_FLAGS, group(1), format),
      weight: Number(weight),
      extra: {
        flags: unlessZero(group(0)),
        affects: unlessZero(group(2)),
        ...labelled("cost rent level timer", prices),
        applies,
        triggers,
      },
    };
  });

function readAbilities(scanner: Scanner): [string, unknown][] {
  const abilities: [string, unknown][] = [];
  while (!scanner.take(/E(?!\S)/y)) {
    const line =
      scanner.take(/[a-z][\w \t-]{0,40}(?::.*|$)/imy) ??
      scanner.tolerate(/[^#$~\n][^~\n]*$/my, 'is no ability, but is kept under "extra"') ??
      scanner.expected('an ability such as "Str: 18", or the closing "E"');
    const [name = "", ...value] = line.split(":");
    abilities.push([name.trim(), value.length ? scalar(value.join(":").trim()) : true]);
  }
  return abilities;
}

export const readMobile = (scanner: Scanner, format: Format): Mobile =>
  scanner.numbered("mobile", () => {
    const naming = readNaming(scanner);
    const description = scanner.text("its description");
    const row = scanner.row(MOBILE_ROW, 'its flags, alignment and "S" or "E"').join(" ");
    const [, flags = "", alignment = "", form = ""] = new RegExp(MOBILE_ROW).exec(row) ?? [];
    const fields = flags.trim().split(" ");
    const width = fields.length / 2;
    const combat = labelled("level thac0 armor hits damage", scanner.row(FIVE, "its level and dice"));
    const { gold, experience } = labelled("gold experience", scanner.row(TWO, "its gold and experience"));
    const bearing = labelled("position default-position sex", scanner.row(THREE, "its positions and sex"));
    const abilities = Object.fromEntries(form.toUpperCase() === "E" ? readAbilities(scanner) : []);
    return {
      ...naming,
      description,
      flags: flagNames(MOBILE_FLAGS, fields.slice(0, width), format),
      extra: {
        affects: unlessZero(fields.slice(width)),
        combat: { ...combat, experience, alignment: scalar(alignment) },
        abilities,
        gold,
        ...bearing,
        triggers: readAttachments(scanner),
      },
    };
  });
