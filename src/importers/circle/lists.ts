// Shops, triggers, quests and help: the files of a CircleMUD or tbaMUD world that define no room or thing.

import { type Extra, type Help, labelled, type Numbered, scalar } from "../../import-kit/index.js";
import { ansiAsAtCodes, withAtSigns, withoutAnsi } from "../convert/colours.js";
import type { Scanner } from "../scanner.js";
import { rowOf } from "./things.js";

export type Listed = Numbered & { readonly data: Extra };

const TWO = rowOf(2);
const THREE = rowOf(3);
const SEVEN = rowOf(7);
const HELP_END = /#[^\n]*/y;
const SHOP_MESSAGES = "not-in-stock not-owned not-wanted cannot-pay too-dear sold bought".split(" ");

/** The readers of quests and shops pass over lines for which they have no use. */
export const skipStrayLine = (scanner: Scanner): boolean =>
  scanner.tolerate(/[^#$\s].*/y, "belongs to no field, so it is passed over") !== undefined;

export const readTrigger = (scanner: Scanner): Listed =>
  scanner.numbered("trigger", () => ({
    data: {
      name: withoutAnsi(scanner.name("its name")),
      ...labelled("attaches-to type number", scanner.row(TWO, "what it attaches to, and its type")),
      argument: withoutAnsi(scanner.name("its argument")),
      script: ansiAsAtCodes(withAtSigns(scanner.text("its script"))),
    },
  }));

export const readQuest = (scanner: Scanner): Listed =>
  scanner.numbered("quest", () => {
    const data = {
      name: scanner.name("its name"),
      description: withAtSigns(scanner.text("its description")),
      accepted: withAtSigns(scanner.text("its opening message")),
      completed: withAtSigns(scanner.text("its closing message")),
      abandoned: withAtSigns(scanner.text("its message for giving up")),
      ...labelled("type master flags target previous next needs", scanner.row(SEVEN, "its type and target")),
      values: scanner.row(SEVEN, "its seven values").map(scalar),
      reward: labelled("gold experience object", scanner.row(THREE, "its rewards")),
    };
    while (!scanner.marker("S")) if (!skipStrayLine(scanner)) scanner.expected('the closing "S"');
    return { data };
  });

/** Since CircleMUD 3.0 a shop's lists run to a -1. Before, each had a fixed length. */
export function readShop(scanner: Scanner, openEnded: boolean): Listed {
  const value = (what: string): string | number => {
    const [field = ""] = scanner.row(/[-+.\w]/y, what);
    return Number.isFinite(Number(field)) ? Number(field) + 0 : field;
  };
  const list = (what: string, length: number): (string | number)[] => {
    const entries = [];
    for (let index = 0; openEnded || index < length; index++) {
      if (!scanner.sees(/[-+\w]/y)) scanner.expected(`${what}, or the -1 that ends them`);
      const entry = scanner
        .restOfLine()
        .replace(/[;*].*/, "")
        .trim();
      if (!entry.startsWith("-")) entries.push(scalar(entry));
      else if (openEnded) break;
    }
    return entries;
  };
  return scanner.numbered("shop", () => ({
    data: {
      sells: list("its wares", 5),
      "sells-at": value("its selling rate"),
      "buys-at": value("its buying rate"),
      buys: list("the types that it buys", 5),
      messages: Object.fromEntries(SHOP_MESSAGES.map((name) => [name, scanner.name("a message")])),
      temper: value("its keeper's temper"),
      flags: value("its flags"),
      keeper: value("its keeper"),
      refuses: value("whom it refuses"),
      rooms: list("its rooms", 1),
      hours: ["opening", "closing", "second opening", "second closing"].map((hour) =>
        value(`its ${hour} hour`),
      ),
    },
  }));
}

/** Each entry is a line of keywords, then text up to a line that starts with `#` and perhaps a level. */
export function readHelpFile(scanner: Scanner): Help[] {
  const entries: Help[] = [];
  for (;;) {
    // An entry may be nothing but a blank line.
    if (scanner.takeHere(/\n[ \t]*\n\s*#\d*[ \t]*$/my)) continue;
    // Not `peek`, as a keyword may start with a star.
    scanner.takeHere(/\s*/y);
    if (scanner.takeHere(/\$~?[ \t]*$/my)) return entries;
    const keywords = scanner.restOfLine();
    if (!keywords) scanner.expected('a help entry or the closing "$"');
    scanner.begin("a help entry");
    const lines: string[] = [];
    let closer = scanner.takeHere(HELP_END);
    for (; closer === undefined; closer = scanner.takeHere(HELP_END)) {
      lines.push(scanner.takeHere(/[^\n]*\n/y) ?? scanner.fail('The file ends before its closing "#".'));
    }
    entries.push({ keywords, level: Number.parseInt(closer.slice(1), 10) || 0, text: lines.join("") });
  }
}
