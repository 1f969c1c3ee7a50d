import type { Line, Program } from "./program.js";

export interface Fault {
  /** Within the script, from 1. */
  readonly line: number;
  readonly message: string;
}

const CLOSERS = { if: "end", while: "done", switch: "done" } as const;
const OPENERS: Readonly<Record<string, readonly string[]>> = {
  elseif: ["if"],
  else: ["if"],
  end: ["if"],
  done: ["while", "switch"],
  case: ["switch"],
  default: ["switch"],
  break: ["while", "switch"],
};

/** Blocks that are never closed, and lines that belong in a block and are in none. */
export function unbalanced({ lines }: Program): Fault[] {
  const faults: Fault[] = [];
  const open: Line[] = [];
  const counts = new Map<string | undefined, number>();
  const count = (keyword: string | undefined, by: number): void =>
    void counts.set(keyword, (counts.get(keyword) ?? 0) + by);
  const unclosed = ({ number, keyword }: Line): Fault => ({
    line: number,
    message: `This "${keyword}" has no "${CLOSERS[keyword as keyof typeof CLOSERS]}".`,
  });
  for (const line of lines) {
    const { keyword = "", number } = line;
    const openers = OPENERS[keyword];
    if (keyword in CLOSERS) {
      open.push(line);
      count(keyword, 1);
    } else if (openers && !openers.some((each) => counts.get(each)))
      faults.push({ line: number, message: `This "${keyword}" has no "${openers.join('" or "')}".` });
    else if (openers && (keyword === "end" || keyword === "done"))
      for (let inner = open.pop(); inner; inner = open.pop()) {
        count(inner.keyword, -1);
        if (openers.includes(inner.keyword ?? "")) break;
        faults.push(unclosed(inner));
      }
  }
  return [...faults, ...open.map(unclosed)].sort((a, b) => a.line - b.line);
}
