import { Chalk, type ChalkInstance } from "chalk";
import type { Settings } from "../../commands/settings.js";
import { type Markup, plain, type Style, spans } from "../../text/markup.js";
import { wrap } from "./wrap.js";

export type ColourDepth = NonNullable<Settings["colour"]>;
type Palette = Record<Style, ChalkInstance>;

/** In the order of chalk's levels. */
export const DEPTHS: readonly ColourDepth[] = ["off", "16", "256", "true"];

function makePalette(level: 1 | 2 | 3): Palette {
  const chalk = new Chalk({ level });
  // Middle tones, which can be read on a dark background and on a light one.
  const tone = (hex: string, basic: ChalkInstance): ChalkInstance => (level > 1 ? chalk.hex(hex) : basic);
  return {
    title: tone("#3aa6c9", chalk.cyan).bold,
    exit: tone("#4fa85c", chalk.green),
    thing: tone("#c4922c", chalk.yellow),
    person: tone("#b575d6", chalk.magenta),
    speech: tone("#35a79c", chalk.cyan),
    refusal: tone("#e0605a", chalk.red),
    hint: tone("#8a8f98", chalk.dim),
    code: chalk.bold,
    first: tone("#e8703a", chalk.red).bold,
    second: tone("#4f8fe8", chalk.cyan).bold,
    red: chalk.red,
    green: chalk.green,
    yellow: chalk.yellow,
    blue: chalk.blue,
    magenta: chalk.magenta,
    cyan: chalk.cyan,
    white: chalk.white,
    grey: chalk.grey,
    bold: chalk.bold,
  };
}

const palettes: Partial<Record<ColourDepth, Palette>> = {};

function paletteFor(depth: ColourDepth): Palette | undefined {
  if (depth !== "off") palettes[depth] ??= makePalette(DEPTHS.indexOf(depth) as 1 | 2 | 3);
  return palettes[depth];
}

/** Text for a terminal, wrapped unless `width` is 0. No colour outlasts its line. */
export function toAnsi(markup: Markup, depth: ColourDepth, width: number): string {
  const palette = paletteFor(depth);
  if (!palette && !width) return plain(markup);
  const runs = width ? wrap(spans(markup), width) : spans(markup);
  return runs.map(({ text, style }) => (style && palette?.[style]?.(text)) ?? text).join("");
}
