import { lower, ScriptError, search, toNumber, unseal } from "./words.js";

/** The loosest first. An expression is split at the first of them that it has, so `10 - 3 - 2` is `10 - (3 - 2)`. */
const OPERATORS = ["||", "&&", "==", "!=", "<=", ">=", "<", ">", "/=", "-", "+", "/", "*", "!"] as const;
type Operator = (typeof OPERATORS)[number];

const MAX_NESTING = 200;

export const isTrue = (value: string): boolean => !/^\s*(?:0|$)/.test(unseal(value));

const isNumber = (value: string): boolean => value !== "" && /^[-+]?\d*$/.test(value);

/** How far apart the first letters are in which two texts differ. */
function difference(left: string, right: string): number {
  let at = 0;
  while (at < left.length && left[at] === right[at]) at++;
  return (left.charCodeAt(at) || 0) - (right.charCodeAt(at) || 0);
}

export function applyOperator(operator: Operator, leftValue: string, rightValue: string): string {
  const left = lower(leftValue).trim();
  const right = lower(rightValue).trim();
  const a = toNumber(left);
  const b = toNumber(right);
  const areNumbers = isNumber(left) && isNumber(right);
  const order = areNumbers ? a - b : difference(left, right);
  const results: Record<Operator, () => number | boolean> = {
    "||": () => isTrue(left) || isTrue(right),
    "&&": () => isTrue(left) && isTrue(right),
    "==": () => order === 0,
    "!=": () => (areNumbers ? order !== 0 : order),
    "<=": () => order <= 0,
    // Of texts, tbaMUD's ">=" means "<=".
    ">=": () => (areNumbers ? order >= 0 : order <= 0),
    "<": () => order < 0,
    ">": () => order > 0,
    "/=": () => search(left, right) >= 0,
    "-": () => (a - b) | 0,
    "+": () => (a + b) | 0,
    "/": () => (b ? (a / b) | 0 : 0),
    "*": () => Math.imul(a, b),
    "!": () => (isNumber(right) ? !b : !right),
  };
  return String(Number(results[operator]()));
}

/** Where the quote or bracket at `start` is closed, or else the last character. */
function closerOf(text: string, start: number): number {
  const isQuote = text[start] === '"';
  let open = 1;
  for (let at = start + 1; at < text.length; at++) {
    const char = text[at];
    if (isQuote) {
      if (char === '"') return at;
      if (char === "\\") at++;
    } else if (char === '"') at = closerOf(text, at);
    else if (char === "(") open++;
    else if (char === ")" && --open === 0) return at;
  }
  return text.length - 1;
}

function loosestOperator(text: string): [at: number, operator: Operator] | undefined {
  let found: [number, Operator] | undefined;
  let loosest: number = OPERATORS.length;
  for (let at = 0; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === "(" || char === '"') at = closerOf(text, at);
    else if ("|&=!<>/-+*".includes(char)) {
      const rank = OPERATORS.findIndex((operator) => text.startsWith(operator, at));
      if (rank < 0 || rank >= loosest) continue;
      loosest = rank;
      found = [at, OPERATORS[rank] as Operator];
    }
  }
  return found;
}

/** Both sides of every operator are worked out. `substitute` fills in the variables of each part that has no operator. */
export function evaluate(expression: string, substitute: (text: string) => string, depth = 0): string {
  if (depth > MAX_NESTING) throw new ScriptError(`An expression is nested more than ${MAX_NESTING} deep.`);
  const text = expression.trimStart();
  const shape = unseal(text);
  const part = (start: number, end?: number): string =>
    evaluate(text.slice(start, end), substitute, depth + 1);
  const split = loosestOperator(shape);
  if (!split) return shape.startsWith("(") ? part(1, closerOf(shape, 0)) : substitute(text);
  const [at, operator] = split;
  return applyOperator(operator, part(0, at), part(at + operator.length));
}
