/** Gives each name a small number of its own, so that hot lookups index an array instead of hashing the name. */
export function numbering(): (name: string) => number {
  const numbers = new Map<string, number>();
  return (name) => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
}
