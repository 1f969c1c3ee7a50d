import { MAX_TEXT, ScriptError } from "./words.js";

/** What gives variables their values. */
export interface Variables {
  /** For `%name.field(argument)%`. */
  read(name: string, field: string, argument: string): string;
  /** Holds a link of a chain such as `%actor.room.vnum%`, and returns the name that it is held under. */
  hold(value: string): string;
}

const MAX_ARGUMENT_NESTING = 20;

/**
 * Fills in the variables of a text. `%%` is a plain `%`.
 *
 * tbaMUD gathers all the arguments of a line in one place, and never empties it. So a field gets the arguments of
 * those before it too, and scripts were tested against that.
 */
export function substitute(text: string, variables: Variables, depth = 0): string {
  if (!text.includes("%")) return text;
  if (depth > MAX_ARGUMENT_NESTING) throw new ScriptError("The argument of a field holds itself.");
  let result = "";
  let at = 0;
  let argument = "";
  let gathered = 0;

  function readVariable(): string {
    const start = at;
    while (at < text.length && text[at] !== "%" && text[at] !== ".") at++;
    let name = text.slice(start, at);
    let field = "";
    let isFieldOver = false;
    let brackets = 0;
    if (text[at] === ".")
      for (at++; at < text.length && (text[at] !== "%" || brackets > 0); at++) {
        const char = text.charAt(at);
        if (char === "(" || char === ")") {
          brackets += char === "(" ? 1 : -1;
          isFieldOver = true;
        } else if (brackets > 0) {
          if (argument.length >= gathered) argument = argument.slice(0, gathered) + char;
          gathered++;
        } else if (char === ".") {
          const link = variables.read(name, field, argument.slice(0, gathered));
          isFieldOver = !link;
          if (!link) continue;
          name = variables.hold(link);
          field = "";
        } else if (!isFieldOver) field += char;
      }
    at++;
    argument = substitute(argument.slice(0, gathered), variables, depth + 1);
    return variables.read(name, field, argument);
  }

  while (at < text.length) {
    const mark = text.indexOf("%", at);
    result += text.slice(at, mark < 0 ? undefined : mark);
    at = mark + 1;
    if (mark < 0 || at === text.length) break;
    if (text[at] === "%") result += text[at++];
    else result += readVariable();
    if (result.length > MAX_TEXT) throw new ScriptError(`A text has grown past ${MAX_TEXT} characters.`);
  }
  return result;
}
