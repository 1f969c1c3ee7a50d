// The editor's commands that change the text. Each gives the new lines, or says why not.

import { excerpt, type Refusal, wrongForm } from "../../../sdk.js";
import { refuse } from "./messages.js";

type Lines = readonly string[];

const noLine = (number: number, { length }: Lines): Refusal => refuse.noLine({ number, count: length });

function deleted(lines: Lines, argument: string): Lines | Refusal {
  const range = /^(?:(\d+)(?:\s*[- ]\s*(\d+))?)?$/.exec(argument.trim());
  const [, from = String(lines.length), to = from] = range ?? [];
  if (!range || Number(from) > Number(to)) return wrongForm([".d LINE", ".d FIRST-LAST"]);
  const missing = [from, to].map(Number).find((number) => lines[number - 1] === undefined);
  return missing === undefined
    ? lines.toSpliced(Number(from) - 1, Number(to) - Number(from) + 1)
    : noLine(missing, lines);
}

const placing =
  (form: string, replaced: 0 | 1) =>
  (lines: Lines, argument: string): Lines | Refusal => {
    const [, number, line = ""] = /^\s*(\d+)(?: (.*))?$/.exec(argument) ?? [];
    if (number === undefined) return wrongForm([form]);
    const index = Number(number) - 1;
    return index < 0 || index + replaced > lines.length
      ? noLine(index + 1, lines)
      : lines.toSpliced(index, replaced, line);
  };

function substituted(lines: Lines, argument: string): Lines | Refusal {
  // Any mark can part the two, for words that hold a slash: `.s |/town|/city|`.
  const mark = /^[|/#]/.exec(argument)?.[0];
  const [old, fresh, ...rest] = argument.slice(mark ? 1 : 0).split(mark ?? "/");
  if (!old || fresh === undefined || rest.join("/")) return wrongForm([".s OLD/NEW", ".s |OLD|NEW|"]);
  const index = lines.findIndex((line) => line.includes(old));
  if (index < 0) return refuse.notInText({ old: excerpt(old) });
  return lines.with(
    index,
    (lines[index] as string).replace(old, () => fresh),
  );
}

export const CHANGES: ReadonlyMap<string, (lines: Lines, argument: string) => Lines | Refusal> = new Map([
  ["d", deleted],
  ["i", placing(".i LINE TEXT", 0)],
  ["r", placing(".r LINE TEXT", 1)],
  ["s", substituted],
  ["c", () => []],
]);
