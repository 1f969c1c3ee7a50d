/** Leaves out what is undefined, so that blueprints are small and survive JSON unchanged. */
export function compact<T extends object>(value: T): T {
  const result: Partial<T> = {};
  for (const key in value) if (value[key] !== undefined) result[key] = value[key];
  return result as T;
}

export const unlessEmpty = <T>(list: readonly T[] | undefined): readonly T[] | undefined =>
  list?.length ? list : undefined;

export const unlessBare = <T extends object>(mapping: T): T | undefined =>
  Object.keys(mapping).length ? mapping : undefined;
