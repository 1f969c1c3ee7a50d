const DEEPEST = 200;

function faultIn(value: unknown, depth: number): string | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : String(value);
  if (value === undefined || value === null || typeof value === "string" || typeof value === "boolean")
    return undefined;
  if (typeof value !== "object") return `a ${typeof value}`;
  if (depth > DEEPEST) return "a value that holds itself";
  const isList = Array.isArray(value);
  const kind = value.constructor;
  if (!isList && typeof kind === "function" && kind.name !== "Object") return `an instance of ${kind.name}`;
  for (const inner of isList ? value : Object.values(value)) {
    const fault = faultIn(inner, depth + 1);
    if (fault) return fault;
  }
  return undefined;
}

/** What keeps a value from being JSON, such as "a function". */
export const faultInJson = (value: unknown): string | undefined => faultIn(value, 0);

/** Fails this turn alone. Left to the commit, such a value would fail everyone's, or come back as something else. */
export function requireJson(name: string, value: unknown): void {
  const fault = faultIn(value, 0);
  if (fault) throw new Error(`"${name}" cannot save ${fault}. Saved values are JSON.`);
}

/** JSON with the keys of every object sorted, so that the same data gives the same text however it was built. */
export const sortedJson = (data: unknown, replace = (value: unknown): unknown => value): string =>
  JSON.stringify(data, (_, value) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : replace(value),
  );
