import { fold } from "../text/grammar.js";
import type { ExtensionPoint } from "../world/registry.js";
import type { Kind, Reference } from "./draft.js";
import type { AreaFormat } from "./format.js";
import { Fitter } from "./yaml/fit.js";
import type { Source, SourceLocation } from "./yaml/source.js";

/** The state of reading one file: its values' places, the references that it makes and its problems. */
export class AreaReader extends Fitter {
  readonly references: Reference[] = [];
  /** Paths that its rules may move someone to. Unlike references, they need not name anything. */
  readonly destinations: string[] = [];
  /** The paths that this area had before. */
  formerAreas: readonly string[] = [];
  /** Clones asked for so far, which `count` multiplies. */
  placed = 0;

  constructor(
    source: Source,
    readonly area: string,
    readonly format: AreaFormat,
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
    this.references.push({ path, kinds: [kinds].flat(), location: this.valueAt(holder, key), supplies });
    return path;
  }

  /** What is plugged into a point. The file is read again once that changes. */
  registered<T>(point: ExtensionPoint<T>): readonly T[] {
    return this.format.registered(point);
  }

  protected override keeps(shape: object, key: string): boolean {
    return this.format.keeps(shape, key);
  }

  error(location: SourceLocation, message: string): void {
    this.problems.push(location.error(message));
  }

  warn(location: SourceLocation, message: string): void {
    this.problems.push(location.warning(message));
  }
}
