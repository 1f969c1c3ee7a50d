// The key `page`: how the web client looks in this world.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { SERVER } from "../../actions/services.js";
import type { Problem } from "../../areas/problems.js";
import type { SchemaKit } from "../../areas/values.js";
import { defineWorldKey } from "../../areas/world-key.js";
import type { SourceLocation } from "../../areas/yaml/source.js";
import { excerpt } from "../../text/grammar.js";
import {
  FONTS,
  isElsewhere,
  isOneOf,
  PICTURES,
  publicFile,
  referredToBy,
  STYLESHEETS,
} from "./public-files.js";

/** The variables of the page's palette. */
const COLOURS = {
  desk: "The background behind the panels.",
  paper: "The background of the text and the panels.",
  raised: "The background of what stands out from those, such as a button.",
  rule: "The lines that divide the page.",
  edge: "The borders of controls.",
  ink: "Ordinary text.",
  faint: "Text that matters less, such as a hint.",
  accent: "Links and highlights.",
  ...Object.fromEntries(
    "red green yellow blue magenta cyan"
      .split(" ")
      .map((name) => [name, "The shade of the game's text that is marked with this colour."]),
  ),
};
// Neither of these lets through a character that could end a CSS declaration.
const COLOUR =
  /^(?:#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([\w\s.,%/+-]+\))$/i;
const FAMILIES = /^[\p{L}\p{N} _-]+(?:,[\p{L}\p{N} _-]+)*$/u;

export interface PageLook {
  readonly title?: string;
  readonly icon?: string;
  readonly theme?: "light" | "dark";
  readonly colours?: Readonly<
    Record<string, string | { readonly light: string; readonly dark: string } | undefined>
  >;
  readonly fonts?: Readonly<Partial<Record<"text" | "headings" | "fixed", string>>>;
  readonly stylesheet?: string;
}

function pageSchema({ z, keys, text, word }: SchemaKit) {
  const endings = (kinds: object): string => Object.keys(kinds).join(", ");
  const file = (kinds: object) =>
    text.refine((name) => isOneOf(kinds, name), `must name a file: ${endings(kinds)}`);
  const colour = text
    .regex(COLOUR, 'must be a colour, such as "#20c0e0" in quotes, or teal')
    .meta({ id: "colour" });
  const byTheme = z
    .union([
      colour,
      z.strictObject({
        light: colour.describe("The colour in the light theme."),
        dark: colour.describe("The colour in the dark theme."),
      }),
    ])
    .meta({ id: "colour-by-theme" });
  const font = text.refine(
    (value) => isOneOf(FONTS, value) || FAMILIES.test(value),
    `must be a list of families, such as "Verdana, sans-serif", or name a file: ${endings(FONTS)}`,
  );
  return keys({
    title: word.describe("By default, the title of the area that has the start."),
    icon: file(PICTURES).describe("A picture in the world's folder."),
    theme: z.enum(["light", "dark"]).describe("The only theme. By default, players choose."),
    colours: keys(
      Object.fromEntries(Object.entries(COLOURS).map(([name, use]) => [name, byTheme.describe(use)])),
    ).describe("The page's palette. Each is a CSS colour, such as `teal`, or one for each theme."),
    fonts: keys({
      text: font.describe("The font of ordinary text."),
      headings: font.describe("The font of headings."),
      fixed: font.describe("The font of text that must line up, such as a board."),
    }).describe(
      "Each is a list of families, such as `Verdana, sans-serif`, or a font file in the world's folder.",
    ),
    stylesheet: file(STYLESHEETS).describe("A file in the world's folder, which comes after the page's own."),
  }).describe("How the web client looks.");
}

/** What is wrong with a file that the page would ask for, and with those that it refers to. */
function faultsOf(dir: string, name: string, seen = new Set<string>()): string[] {
  if (seen.has(name)) return [];
  seen.add(name);
  const shown = `"${excerpt(name, 80)}"`;
  if (isElsewhere(name))
    return [`${shown} will not load: name a file by its place within the world's folder.`];
  const file = publicFile(dir, name);
  if (typeof file === "string") return [`${shown} ${file}, so it is not served.`];
  if (!isOneOf(STYLESHEETS, name)) return [];
  return referredToBy(name, readFileSync(file.path, "utf8")).flatMap((other) => faultsOf(dir, other, seen));
}

export const page = defineWorldKey<PageLook, PageLook>({
  key: "page",
  schema: pageSchema,
  read: (input) => JSON.parse(JSON.stringify(input)),
  lint(uses, _, world): Problem[] {
    const dir = world.registry(SERVER).all()[0]?.areas;
    if (dir === undefined) return [];
    return uses.flatMap(({ input, reader }) => {
      const { icon, stylesheet, fonts = {} } = input;
      const named: [string | undefined, SourceLocation][] = [
        [icon, reader.valueAt(input, "icon")],
        [stylesheet, reader.valueAt(input, "stylesheet")],
      ];
      for (const [key, font] of Object.entries(fonts))
        if (isOneOf(FONTS, font)) named.push([font, reader.valueAt(fonts, key)]);
      return named.flatMap(([name, location]) =>
        name
          ? faultsOf(dir, isElsewhere(name) ? name : posix.normalize(name)).map((fault) =>
              location.error(fault),
            )
          : [],
      );
    });
  },
});
