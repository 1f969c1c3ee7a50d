import type { Source } from "../../areas/yaml/source.js";
import type { Reading } from "../reading.js";
import { SOCIAL_LINES } from "../records.js";

/** A social's name and numbers. tbaMUD puts a "~" first, and a second word to sort it by. */
const HEADING = /^~?(\S+)(?: +\S+)?((?: +\d+){2,4}) *$/;

/** Reads `lib/misc/socials`. The world does without it, so what is amiss there is only a warning. */
export function readSocials(source: Source, reading: Reading): Record<string, string>[] {
  const socials: Record<string, string>[] = [];
  const isTba = source.text.startsWith("~");
  for (const { 0: block, index } of source.text.matchAll(/(?:^.*\S.*$\n?)+/gm)) {
    const [heading = "", ...lines] = block.trimEnd().split("\n");
    if (heading.startsWith("$")) break;
    const [, name] = HEADING.exec(heading) ?? [];
    if (!name || (isTba && !heading.startsWith("~"))) {
      reading.problems.push(source.at(index).warning("This is no social, so it is not imported."));
      continue;
    }
    const texts = SOCIAL_LINES.map((key, line) => [key, lines[line]?.trim() ?? "#"]);
    socials.push({ name, ...Object.fromEntries(texts.filter(([, text]) => !text?.startsWith("#"))) });
  }
  return socials;
}
