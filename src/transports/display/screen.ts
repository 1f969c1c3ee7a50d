import type { Settings } from "../../commands/settings.js";
import type { ColourDepth } from "./ansi.js";

/** What a client says of itself. A size of 0 is unknown. */
export interface Screen {
  colour: ColourDepth;
  width: number;
  height: number;
  screenReader: boolean;
}

const NARROWEST = 20;
const USUAL_HEIGHT = 24;

const isSpoken = (screen: Screen, settings: Settings): boolean =>
  settings.screenReader ?? screen.screenReader;

export const colourFor = (screen: Screen, settings: Settings): ColourDepth =>
  settings.colour ?? (isSpoken(screen, settings) ? "off" : screen.colour);

/** 0 for no wrapping. A screen reader pauses at each line's end, so it gets whole paragraphs. */
export function widthFor(screen: Screen, settings: Settings): number {
  const width = settings.width ?? (isSpoken(screen, settings) ? 0 : screen.width);
  return width && Math.max(width, NARROWEST);
}

/** Lines in a page, or 0 for no paging. One row of the window is kept for the prompt. */
export const pageLengthFor = (screen: Screen, { paging }: Settings): number =>
  paging === true ? Math.max((screen.height || USUAL_HEIGHT) - 1, 2) : (paging ?? 0);
