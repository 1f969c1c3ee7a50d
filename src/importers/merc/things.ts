// Mobiles and objects. ROM still reads Merc's form of each, so a record is told by its own shape.

import { type Extra, type ExtraDescription, type Item, type Mobile, scalar } from "../../import-kit/index.js";
import { flagNames, ITEM_TYPES, MOBILE_FLAGS, nameIn, unlessZero, WEAR_FLAGS } from "../flags.js";
import { FLAGS, readExtraDescription, readNaming } from "../records.js";
import type { Scanner } from "../scanner.js";

/** Merc skips the two signs between the numbers unread, so a slip in one went unnoticed. */
const DICE = /[-+]?\d+(?:(?!\d)\s*[^\s#~]\s*[-+]?\d+){2}/y;

/** Reads the fields that `layout` names. A name ends in `#` for a number, `@` for dice, and neither for a word. */
export function readFields(scanner: Scanner, layout: string): Extra {
  const fields: Extra = {};
  for (const field of layout.split(" ")) {
    const name = field.replace(/[#@]$/, "");
    if (field.endsWith("#")) fields[name] = scanner.number(`its ${name}`);
    else if (field.endsWith("@"))
      fields[name] = scanner.expect(DICE, `dice such as 2d6+1 for its ${name}`).replace(/\s+/g, " ");
    else fields[name] = scalar(scanner.word(`its ${name}`));
  }
  return fields;
}

function readMercStatistics(scanner: Scanner, alignment: number): Extra {
  scanner.expect(/S/y, '"S" after its alignment');
  const { gold, ...combat } = readFields(scanner, "level# hitroll# armor# hits@ damage@ gold# experience#");
  return {
    combat: { ...combat, alignment },
    gold,
    ...readFields(scanner, "position# default-position# sex#"),
  };
}

function readRomStatistics(scanner: Scanner, alignment: number): Extra {
  // ROM 2.3 has an "S" in place of the group.
  const group = scanner.take(/S(?!\S)/y) ? "" : "group# ";
  const combat = readFields(scanner, `${group}level# hitroll# hits@ mana@ damage@ attack`);
  const armor = Object.values(readFields(scanner, "pierce# bash# slash# exotic#"));
  const defences = readFields(scanner, "offense immune resists vulnerable");
  return {
    combat: { ...combat, armor, ...defences, alignment },
    ...readFields(scanner, "position default-position sex wealth# form parts size material"),
  };
}

export const readMobile = (scanner: Scanner): Mobile =>
  scanner.numbered("mobile", () => {
    const naming = readNaming(scanner);
    const description = scanner.text("its description");
    const race = scanner.sees(/[^\n~]*~/y) ? scanner.name("its race") : undefined;
    const flags = flagNames(MOBILE_FLAGS, [scanner.expect(FLAGS, "its flags")], "ROM");
    const affects = unlessZero([scanner.expect(FLAGS, "what affects it")]);
    const alignment = scanner.number("its alignment");
    const statistics = (race === undefined ? readMercStatistics : readRomStatistics)(scanner, alignment);
    const without: Extra[] = [];
    const programs: Extra[] = [];
    for (let mark = scanner.take(/[FM](?=\s)|[>|]/y); mark; mark = scanner.take(/[FM](?=\s)|[>|]/y)) {
      if (mark === "F") without.push(readFields(scanner, "field flags"));
      else if (mark === "M")
        programs.push({ ...readFields(scanner, "on program#"), phrase: scanner.name("a program's phrase") });
      else if (mark === ">") {
        const on = scanner.word("a program's trigger");
        const phrase = scanner.name("a program's phrase");
        programs.push(
          on === "in_file_prog" ? { file: phrase } : { on, phrase, script: scanner.text("a program") },
        );
      }
    }
    return { ...naming, description, flags, extra: { race, affects, ...statistics, without, programs } };
  });

export const readItem = (scanner: Scanner): Item =>
  scanner.numbered("object", () => {
    const naming = readNaming(scanner);
    const fourth = scanner.text("its material or action description");
    const type = scanner.expect(/[-+]?\w+(?=[\s+-])/y, "its type");
    const flags = unlessZero([scanner.expect(FLAGS, "its flags")]);
    const wear = flagNames(WEAR_FLAGS, [scanner.expect(FLAGS, "its wear flags")], "ROM");
    const isNumbered = /^[-+]?\d/.test(type);
    // Merc has seven numbers here. ROM has eight fields and a condition, and only since 2.4 names the type.
    const isRom = !isNumbered || scanner.sees(/(?:[-\w|]+\s+){5}(?:-?\d+\s+){3}[A-Z]\s/y);
    const values = Array.from({ length: isRom ? 5 : 4 }, () =>
      isRom ? scalar(scanner.word("one of its five values")) : scanner.number("one of its four values"),
    );
    const { weight, ...prices } = readFields(scanner, isRom ? "level# weight# cost#" : "weight# cost# rent#");
    const condition = isRom ? scanner.expect(/[A-Za-z\d]+(?!\S)/y, "its condition") : undefined;
    const descriptions: ExtraDescription[] = [];
    const applies: Extra[] = [];
    for (;;) {
      if (scanner.take(/A(?=[-+\s\d])/y)) applies.push(readFields(scanner, "to# by#"));
      else if (scanner.take(/F(?=\s)/y)) applies.push(readFields(scanner, "field to# by# flags"));
      else if (readExtraDescription(scanner, descriptions, "ROM")) continue;
      else if (
        !scanner.sees(/[^#]/y) ||
        !scanner.unexpected("an A, E or F block, or the next object's #number", /[AE][ \t]*$/)
      )
        break;
    }
    // An F block may give its wearer an affect, such as flying.
    const affects = applies.flatMap(({ field, flags }) => (field === "A" && flags ? flags : [])).join("|");
    return {
      ...naming,
      wear,
      values,
      descriptions,
      type: isNumbered ? (nameIn(ITEM_TYPES, Number(type), "ROM") ?? `type-${type}`) : type.toLowerCase(),
      action: isRom ? "" : fourth,
      // ROM 2.4 weighs objects in tenths of a pound, but gives capacities in pounds.
      weight: Number(weight) / (isNumbered ? 1 : 10),
      extra: {
        material: isRom ? fourth.trim() : undefined,
        flags,
        affects: affects || undefined,
        ...prices,
        condition,
        applies,
      },
    };
  });
