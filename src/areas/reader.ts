import { fold } from "../text/grammar.js";
import type { Kind, Reference } from "./draft.js";
import { Fitter } from "./yaml/fit.js";
import type { Source, Spot } from "./yaml/source.js";

/** The state of reading one file: its values' places, the references that it makes and its problems. */
export class AreaReader extends Fitter {
  readonly references: Reference[] = [];
  /** The paths that this area had before. */
  formerAreas: readonly string[] = [];
  /** Clones asked for so far, which `count` multiplies. */
  placed = 0;

  constructor(
    source: Source,
    readonly area: string,
  ) {
    super(source, []);
  }

  /** A bare key is in this area; a path is anywhere. */
  pathOf(written: string): string {
    const key = fold(written);
    return key.startsWith("/") ? key : `${this.area}/${key}`;
  }

  /** The full path for the text at `holder[key]`. Once every file is read, it is checked to name one of `kinds`. */
  refer(kinds: Kind | readonly Kind[], holder: object, key: string | number, supplies = false): string {
    const path = this.pathOf((holder as Record<string | number, string>)[key] as string);
    this.references.push({ path, kinds: [kinds].flat(), spot: this.valueAt(holder, key), supplies });
    return path;
  }

  error(spot: Spot, message: string): void {
    this.problems.push(spot.error(message));
  }

  warn(spot: Spot, message: string): void {
    this.problems.push(spot.warning(message));
  }
}
