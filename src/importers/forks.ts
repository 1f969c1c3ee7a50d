import type { Problem } from "../areas/problems.js";
import type { Source } from "../areas/yaml/source.js";

/** Relatives of Merc whose files are not read, by what only they write. */
const FORKS: readonly (readonly [name: string, signs: RegExp])[] = [
  ["SmaugFUSS", /^#FUSSAREA\b/m],
  ["SMAUG", /^#(?:RANGES|ECONOMY|REPAIRS)\b/m],
  // An object's values are strings, and a mobile's race stands between its position and its sex.
  [
    "Envy",
    /^-?\d+ +[-\d|]+ +[-\d|]+ *\n(?:[^~\n]*~\s*){4,5}-?\d+ +-?\d+ +-?\d+ *$|^-?\d+ +-?\d+ *\n\d+ +[A-Za-z][^~\n]*~ +\d *$/m,
  ],
  // A mobile has one or two more fields of flags between its race and its alignment.
  ["RoT", /~\n(?:[-\w|]+ +){3,4}-?\d+ +\d+ *\n\d+ +-?\d+ +\d+d\d+/],
];

/** One error that names the format, if the files that could not be read are in one that is known. */
export function forkAmong(sources: readonly Source[], faults: readonly Problem[]): Problem | undefined {
  const files = new Set(faults.map(({ file }) => file));
  for (const source of sources.filter(({ file }) => files.has(file)))
    for (const [name, signs] of FORKS) {
      const at = source.text.search(signs);
      if (at >= 0)
        return source
          .at(at)
          .error(
            `This is in the format of ${name}, which is not supported. CircleMUD, tbaMUD, Merc and ROM are.`,
          );
    }
  return undefined;
}
