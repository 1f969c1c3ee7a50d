import type { ColourDepth } from "../display/ansi.js";
import type { Screen } from "../display/screen.js";

const MTTS = { ANSI: 1, COLOURS_256: 8, SCREEN_READER: 64, TRUE_COLOUR: 256 };

function depthOfName(name: string): ColourDepth {
  if (/truecolor|-direct|24bit/i.test(name)) return "true";
  if (/256col|^mudlet/i.test(name)) return "256";
  return /^(?:dumb|unknown|network-virtual-terminal|vt\d+|)$|-m(?:ono)?$/i.test(name) ? "off" : "16";
}

/** What one TTYPE answer shows. Each is more exact than the one before: client, terminal, then `MTTS n`. */
export function readTerminalType(answer: string): Partial<Screen> {
  const digits = /^MTTS (\d{1,9})$/i.exec(answer)?.[1];
  if (!digits) return { colour: depthOfName(answer) };
  const has = (bit: number): boolean => (Number(digits) & bit) !== 0;
  const screenReader = has(MTTS.SCREEN_READER);
  if (has(MTTS.TRUE_COLOUR)) return { colour: "true", screenReader };
  if (has(MTTS.COLOURS_256)) return { colour: "256", screenReader };
  return { colour: has(MTTS.ANSI) ? "16" : "off", screenReader };
}
