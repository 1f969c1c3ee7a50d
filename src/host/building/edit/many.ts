// The edits of one file. Each edit is read back, which takes time in proportion to the file's size. Where it can be, a
// room or thing is therefore cut out and edited as a small file of its own.

import { keyOf } from "../../../areas/draft.js";
import { areaPathOf } from "../../../areas/file-names.js";
import type { AreaFormat } from "../../../areas/format.js";
import type { Problem } from "../../../areas/problems.js";
import { decode } from "../../../areas/yaml/encoding.js";
import { parseTree } from "../../../areas/yaml/parse.js";
import { quickTree } from "../../../areas/yaml/quick.js";
import { Source } from "../../../areas/yaml/source.js";
import type { Entry, Tree } from "../../../areas/yaml/tree.js";
import type { KeyChange } from "../../../commands/workshop.js";
import { fold } from "../../../text/grammar.js";
import { UserError } from "../../../user-error.js";
import type { Definitions } from "../../../world/blueprint.js";
import { type Edit, editTargetIn } from "../../../world/edits.js";
import type { Sliced } from "../../../world/slices.js";
import { applyEdit } from "./apply.js";
import { AreaText } from "./area-text.js";

interface Piece {
  readonly from: number;
  readonly to: number;
  /** What makes a file of it. */
  readonly head: string;
  readonly tail: string;
}

export interface Editing {
  readonly format: AreaFormat;
  readonly definitions: Definitions;
  /** There are several rooms or things, so a fault must name its own. */
  readonly isBulk: boolean;
  readonly keysChanged: KeyChange[];
}

const entriesOf = (tree: Tree | undefined): readonly Entry[] => (tree?.kind === "map" ? tree.entries : []);

/** By section and key. A file with anchors has no quick tree, and so no pieces. */
function piecesOf(text: string): Map<string, Piece> {
  const pieces = new Map<string, Piece>();
  const lineStart = (at: number): number => text.lastIndexOf("\n", at) + 1;
  const sections = entriesOf(quickTree(text));
  for (const [place, { key: section, value }] of sections.entries()) {
    if (section !== "rooms" && section !== "things") continue;
    const entries = entriesOf(value);
    for (const [index, { key, at }] of entries.entries()) {
      const name = `${section} ${fold(key)}`;
      const next = entries[index + 1];
      if (text[value.at] !== "{") {
        const after = next ?? sections[place + 1];
        pieces.set(name, {
          from: lineStart(at),
          to: after ? lineStart(after.at) : text.length,
          head: `${section}:\n`,
          tail: "",
        });
      } else if (next) pieces.set(name, { from: at, to: next.at, head: `{${section}: {`, tail: "}}" });
    }
  }
  return pieces;
}

function apply({ format, definitions, isBulk, keysChanged }: Editing, text: AreaText, edit: Edit): void {
  const target = editTargetIn(edit);
  try {
    const change = applyEdit(format, text, edit, definitions);
    if (change.before !== change.after) keysChanged.push({ target, ...change });
  } catch (error) {
    if (!isBulk || !(error instanceof UserError) || error.message.includes(target.path)) throw error;
    throw new UserError(`${target.path}: ${error.message}`);
  }
}

/** The text of a file after these edits. */
export function* edited(
  editing: Editing,
  file: string,
  text: string,
  edits: readonly Edit[],
): Sliced<string> {
  const isOfKeys = edits.every((edit) => !("holder" in edit) && editTargetIn(edit).keys?.length);
  // Pieces are edited before the rest, and the edits of one command or form may depend on their order.
  const isInAnyOrder = editing.isBulk || edits.length === 1;
  const pieces = isOfKeys && isInAnyOrder ? piecesOf(text) : undefined;
  const cut = new Map<Piece, AreaText>();
  const rest: Edit[] = [];
  for (const edit of edits) {
    yield;
    const { kind, path } = editTargetIn(edit);
    const piece = pieces?.get(`${kind}s ${keyOf(path)}`);
    if (!piece) {
      rest.push(edit);
      continue;
    }
    const small =
      cut.get(piece) ?? new AreaText(file, piece.head + text.slice(piece.from, piece.to) + piece.tail);
    cut.set(piece, small);
    apply(editing, small, edit);
  }
  let joined = "";
  let done = 0;
  for (const [{ from, to, head, tail }, small] of [...cut].sort(([a], [b]) => a.from - b.from)) {
    joined += text.slice(done, from) + small.text.slice(head.length, small.text.length - tail.length);
    done = to;
  }
  joined += text.slice(done);
  if (!rest.length) return joined;
  const whole = new AreaText(file, joined);
  for (const edit of rest) {
    yield;
    apply(editing, whole, edit);
  }
  return whole.text;
}

/** The path of the room, thing or door in whose lines a problem lies. */
export function pathAt(
  { file, line, column }: Problem,
  bytes: Buffer | string | undefined,
): string | undefined {
  const text = typeof bytes === "object" ? decode(bytes).text : "";
  const offset = text.split("\n", line - 1).reduce((total, each) => total + each.length + 1, column - 1);
  const around = (tree: Tree | undefined): Entry | undefined =>
    entriesOf(tree).findLast(({ at }) => at <= offset);
  const section = around(quickTree(text) ?? parseTree(new Source(file, text), []));
  const entry = /^(?:room|thing|door)s$/.test(section?.key ?? "") ? around(section?.value) : undefined;
  return entry && `${areaPathOf(file)}/${fold(entry.key)}`;
}
