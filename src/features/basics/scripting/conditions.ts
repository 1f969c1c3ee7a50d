import { defineCommand, isRefusal, type Refusal, text, wrongForm } from "../../../sdk.js";
import { nestedTooDeep } from "./checks.js";
import { cutBlock } from "./split.js";

const FORMS = ["if OSPEC { COMMANDS } else { COMMANDS }"];

// The interpreter takes every line that starts with it.
export const conditional = defineCommand({
  verb: "if",
  summary: "Do something only if an ospec names anything.",
  help: '"if here.apple {get apple} else {say No fruit}". "if not OSPEC" turns it round. See "help scripting".',
  group: "Scripting",
  unrepeatable: true,
  yields: true,
  args: { ospec: text(), commands: text() },
  perform: () => wrongForm(FORMS),
});

export interface Conditional {
  readonly ospec: string;
  readonly isNegated: boolean;
  readonly ifSo: string;
  readonly ifNot: string;
  readonly rest: string;
}

const ELSE = /^\s*else\b\s*/i;
const MAX_BRANCHES = 30;

export function readIf(source: string, branch = 1): Conditional | Refusal {
  const [head, not, ospec = ""] = /^if\s+(not\s+|no\s+|!)?([^{\n]*)(?=\{)/i.exec(source) ?? [];
  if (!head || !ospec.trim()) return wrongForm(FORMS);
  if (branch > MAX_BRANCHES) return nestedTooDeep(MAX_BRANCHES);
  const ifSo = cutBlock(source.slice(head.length), ELSE);
  if (isRefusal(ifSo)) return ifSo;
  const test = { ospec: ospec.trim().replace(/ then$/i, ""), isNegated: not !== undefined, ifSo: ifSo.first };
  if (!ELSE.test(ifSo.rest)) return { ...test, ifNot: "", rest: ifSo.rest };
  const after = ifSo.rest.replace(ELSE, "");
  if (after.startsWith("{")) {
    const ifNot = cutBlock(after);
    return isRefusal(ifNot) ? ifNot : { ...test, ifNot: ifNot.first, rest: ifNot.rest };
  }
  const chained = readIf(after, branch + 1);
  return isRefusal(chained)
    ? chained
    : { ...test, ifNot: after.slice(0, after.length - chained.rest.length), rest: chained.rest };
}
