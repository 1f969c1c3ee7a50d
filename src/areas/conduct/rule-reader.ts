import { OspecError, type Path } from "../../ospec/ast.js";
import { parseOspec } from "../../ospec/parser.js";
import { excerpt, fold } from "../../text/grammar.js";
import { COLOURS } from "../../text/markup.js";
import { type Flag, PLACEHOLDER, ROLES, type Target } from "../../world/conduct.js";
import { readFlag } from "../../world/flags.js";
import type { AreaReader } from "../reader.js";
import type { Spot } from "../yaml/source.js";
import { advice, type Note } from "./notes.js";

const TERMS = ROLES.map((role) => `$${role}`);
const BRACED = ["player", "me", "thing", "other", "words", "context", ...COLOURS];
const WITHOUT_THING = ["say", "login", "command", "timer"];
const WITH_OTHER = "enter leave put give show receive lock unlock play game-start game-end".split(" ");
const WITH_WORDS = ["say", "ask", "command"];

/** The names and paths in an ospec, at any depth of its groups. */
export const termsIn = (paths: readonly Path[]): string[] =>
  paths.flat().flatMap(({ atom }) => {
    if (atom.kind === "group") return termsIn(atom.branches);
    return atom.kind === "word" ? atom.name : atom.pattern;
  });

/** Reads the small languages inside one rule: flags, ospecs and text. */
export class RuleReader {
  readonly notes: Note[] = [];

  constructor(
    readonly area: AreaReader,
    readonly on: readonly string[],
    readonly options: { readonly hasPlayer: boolean; readonly refuses: boolean },
  ) {}

  /** A value that may be one text or a list of them, with where each was written. */
  each<K extends string>(holder: { [_ in K]?: string | readonly string[] }, key: K): [string, Spot][] {
    const value: string | readonly string[] = holder[key] ?? [];
    if (typeof value === "string") return [[value, this.area.valueAt(holder, key)]];
    return value.map((item, index) => [item, this.area.valueAt(value, index)]);
  }

  /** Reports the use of something that none of the rule's events has. */
  needs(role: string, spot: Spot): void {
    const { on } = this;
    const lacking: Record<string, boolean> = {
      player: !this.options.hasPlayer,
      thing: on.every((event) => WITHOUT_THING.includes(event)),
      other: !on.some((event) => WITH_OTHER.includes(event)),
      words: !on.some((event) => WITH_WORDS.includes(event)),
    };
    if (lacking[role] !== true || !on.length) return;
    const remedy = role === "player" ? ' Add "by: players" to run it for each one in the room.' : "";
    this.area.error(spot, `The event "${on[0]}" has no ${role}.${remedy}`);
  }

  flag(text: string, spot: Spot, kind?: "tests" | "sets"): Flag {
    const flag = readFlag(text);
    if (flag) {
      this.needs(flag.of, spot);
      if (kind) this.notes.push({ kind, flag, spot });
    } else {
      const form =
        'It is one word, such as met-keeper, after "me.", "thing.", "here." or "world." if need be.';
      this.area.error(spot, `"${excerpt(text)}" is not the name of a flag. ${form}`);
    }
    return flag ?? { of: "player", name: "" };
  }

  target(ospec: string, spot: Spot, use: string): Target {
    const target = { path: this.area.pathOf(ospec), ospec };
    try {
      for (const term of termsIn(parseOspec(ospec))) this.#term(term, spot);
      this.notes.push({ kind: "target", target, use, spot });
    } catch (error) {
      if (!(error instanceof OspecError)) throw error;
      this.area.error(spot, `"${excerpt(ospec)}" is not an ospec. ${error.message}`);
    }
    return target;
  }

  text(text: string, spot: Spot): string {
    const rest = text.replace(PLACEHOLDER, (_, name: string | undefined) => {
      if (name?.startsWith("flag ")) this.flag(name.slice(5), spot, "tests");
      else if (name) this.needs(name === "context" ? "player" : name, spot);
      return "";
    });
    for (const [written, name = ""] of rest.matchAll(/\{([\w.$ -]{1,60})\}/g)) {
      if (BRACED.includes(name)) continue;
      const help = advice(name, BRACED) || ' Write "{{" for a plain brace.';
      this.area.error(spot, `Nothing can be filled in for ${written}.${help}`);
    }
    return text;
  }

  command(line: string, spot: Spot): string {
    for (const [term] of line.matchAll(/\$\p{L}+/gu)) this.#term(fold(term), spot);
    if (/^\s*\{|^\s*$|\n/.test(line)) this.area.error(spot, '"run" needs one line that starts with a verb.');
    else this.notes.push({ kind: "command", name: fold(line), spot });
    return this.text(line, spot);
  }

  #term(term: string, spot: Spot): void {
    if (TERMS.includes(term)) this.needs(term.slice(1), spot);
    else if (term.startsWith("$")) {
      const help = advice(term, TERMS) || ` A rule knows ${TERMS.join(", ")}.`;
      this.area.error(spot, `There is no term "${excerpt(term)}".${help}`);
    }
  }
}
