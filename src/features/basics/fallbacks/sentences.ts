import type { Rephraser } from "../../../sdk.js";

/** Shapes of sentence that have their subject in the middle, and the commands that each may stand for. */
const SHAPES: readonly (readonly [RegExp, ...string[]])[] = [
  [/^what do(?:es)? (.+) (?:say|read)$/i, "read $1"],
  [/^what(?: is|'s) (?:written|printed|carved) (?:on|in) (.+)$/i, "read $1"],
  [/^what(?: is| are|'s) (.+) (?:doing|holding|wearing|carrying)$/i, "look at $1"],
  [/^what do(?:es)? (.+) look like$/i, "look at $1"],
  [/^what do(?:es)? (.+) smell (?:like|of)$/i, "smell $1"],
  [/^(?:look|examine|peer) (?:closer|more closely)$/i, "examine it"],
  [/^how (?:much|many) (?:money|gold|cash|coins)(?: do i have| have i(?: got)?)?(?: left)?$/i, "coins"],
  [/^how (?:am i(?: doing)?|(?:hurt|healthy) am i|is my health)$/i, "score"],
  [/^(?:become|be(?= an? )|play as) (?:an? )?(\p{L}+)$/iu, "class $1"],
  // The part of the body is only the means: `warm my hands by the fire`.
  [
    /^(\p{L}+) my (?:hands?|fingers?|feet|foot|toes?|face|self) (?:by|at|in|on|with|against|over) (.+)$/iu,
    "$1 $2",
  ],
];

/** Each is a guess, run only if its words name something, so a character who is here may still be asked. */
export const sentences: Rephraser = {
  name: "sentences",
  rephrase(_, typed) {
    const line = typed.replace(/[.?!]+$/, "");
    return SHAPES.flatMap(([shape, ...commands]) =>
      shape.test(line) ? commands.map((command) => line.replace(shape, command)) : [],
    );
  },
};
