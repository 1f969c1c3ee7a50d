import {
  type AreaReader,
  advice,
  COLOURS,
  excerpt,
  fold,
  OspecError,
  type Path,
  parseOspec,
  parseTemplate,
  placeholdersOf,
  type SourceLocation,
  usesChance,
  withStyles,
} from "../../../../sdk.js";

import { readFlag, readNamedFlag } from "../flags.js";
import { type Expression, type Flag, PLACEHOLDER_NAME, ROLES, type Target } from "../model.js";
import { ExpressionError, parseExpression } from "../read-sums.js";
import { ruleEventsIn } from "../rule-events.js";
import type { Note } from "./notes.js";

const TERMS = ROLES.map((role) => `$${role}`);
const BRACED = ["player", "me", "thing", "other", "each", "words", "context", ...COLOURS];

/** The names and paths in an ospec, at any depth of its groups. */
export const termsIn = (paths: readonly Path[]): string[] =>
  paths.flat().flatMap(({ atom }) => {
    if (atom.kind === "group") return termsIn(atom.branches);
    if (atom.kind === "select") return termsIn([[atom.base]]);
    if (atom.kind === "except") return termsIn([...atom.kept, ...atom.dropped]);
    return atom.kind === "word" ? atom.name : atom.kind === "path" ? atom.pattern : [];
  });

/** Reads the small languages inside one rule: flags, ospecs and text. */
export class RuleReader {
  readonly notes: Note[] = [];
  /** How many `for-each` steps are round what is being read. */
  loops = 0;

  constructor(
    readonly area: AreaReader,
    readonly on: readonly string[],
    readonly options: { readonly hasPlayer: boolean; readonly refuses: boolean },
  ) {}

  /** A value that may be one text or a list of them, with where each was written. */
  each<K extends string>(
    holder: { [_ in K]?: string | readonly string[] },
    key: K,
  ): [string, SourceLocation][] {
    const value: string | readonly string[] = holder[key] ?? [];
    if (typeof value === "string") return [[value, this.area.valueAt(holder, key)]];
    return value.map((item, index) => [item, this.area.valueAt(value, index)]);
  }

  /** Reports the use of something that none of the rule's events has. */
  needs(role: string, location: SourceLocation): void {
    const { on } = this;
    const events = ruleEventsIn(this.area).filter(({ name }) => on.includes(name));
    const lacks = (part: "thing" | "other" | "words"): boolean =>
      !events.some(({ has }) => has?.includes(part));
    const lacking: Record<string, boolean> = {
      player: !this.options.hasPlayer,
      thing: lacks("thing"),
      other: lacks("other"),
      words: lacks("words"),
    };
    if (role === "each" && on.length && !this.loops)
      this.area.error(location, '"each" means something only in the steps of a "for-each".');
    if (lacking[role] !== true || !on.length || events.length < on.length) return;
    const remedy = role === "player" ? ' Add "by: players" to run it for each one in the room.' : "";
    this.area.error(location, `The event "${on[0]}" has no ${role}.${remedy}`);
  }

  flag(text: string, location: SourceLocation, kind?: "tests" | "sets"): Flag {
    const flag = readFlag(text) ?? readNamedFlag(text, (ospec) => this.target(ospec, location, "flag"));
    if (flag) {
      this.needs(flag.of, location);
      if (kind) this.notes.push({ kind, flag, location });
    } else {
      const form =
        'It is one word, such as met-keeper, after "me.", "thing.", "here." or "world." if need be.';
      this.area.error(location, `"${excerpt(text)}" is not the name of a flag. ${form}`);
    }
    return flag ?? { of: "player", name: "" };
  }

  target(ospec: string, location: SourceLocation, use: string): Target {
    const target = { path: this.area.pathOf(ospec), ospec };
    try {
      const paths = parseOspec(ospec);
      for (const term of termsIn(paths)) this.#term(term, location);
      if (this.options.refuses && usesChance(paths))
        this.area.error(
          location,
          "Chance cannot decide a refusal or a description. Let a rule set a flag by it, and test that.",
        );
      this.notes.push({ kind: "target", target, use, location });
    } catch (error) {
      if (!(error instanceof OspecError)) throw error;
      this.area.error(location, `"${excerpt(ospec)}" is not an ospec. ${error.message}`);
    }
    return target;
  }

  /** Reads a sum or a test. `noDice` says why it may not roll any, if it may not. */
  expression(text: string, location: SourceLocation, noDice?: string): Expression {
    const reason =
      noDice ??
      (this.options.refuses
        ? "Dice cannot decide a refusal or a description. Let a rule set a flag by them, and test that."
        : undefined);
    const noted = this.notes.length;
    try {
      return parseExpression(text, {
        flag: (name) => this.flag(name, location, "tests"),
        target: (ospec) => this.target(ospec, location, "count"),
        dice: () => reason && this.area.error(location, reason),
      });
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      this.notes.length = noted;
      this.area.error(location, `"${excerpt(text.trim())}" cannot be worked out. ${error.message}`);
      return 0;
    }
  }

  text(text: string, location: SourceLocation): string {
    for (const { kind, name: named, written } of placeholdersOf(parseTemplate(text, withStyles))) {
      const name = kind === "insert" && !named ? "player" : named;
      if (!PLACEHOLDER_NAME.test(name)) {
        // Other braces, such as those of "{on|off}", are text.
        if (!/^[\w.$ -]{1,60}$/.test(written)) continue;
        const help = advice(written, BRACED) || ' Write "{{" for a plain brace.';
        this.area.error(location, `Nothing can be filled in for {${written}}.${help}`);
      } else if (name.startsWith("flag ")) this.flag(name.slice(5), location, "tests");
      else if (name.startsWith("="))
        this.expression(
          name.slice(1),
          location,
          "Text cannot roll dice. Set a flag to the roll, and show that.",
        );
      else this.needs(name === "context" ? "player" : name, location);
    }
    return text;
  }

  command(line: string, location: SourceLocation): string {
    for (const [term] of line.matchAll(/\$\p{L}+/gu)) this.#term(fold(term), location);
    if (/^\s*\{|^\s*$|\n/.test(line))
      this.area.error(location, '"run" needs one line that starts with a verb.');
    else this.notes.push({ kind: "command", name: fold(line), location });
    return this.text(line, location);
  }

  #term(term: string, location: SourceLocation): void {
    if (TERMS.includes(term)) this.needs(term.slice(1), location);
    else if (term.startsWith("$")) {
      const help = advice(term, TERMS) || ` A rule knows ${TERMS.join(", ")}.`;
      this.area.error(location, `There is no term "${excerpt(term)}".${help}`);
    }
  }
}
