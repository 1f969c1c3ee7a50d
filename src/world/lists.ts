/** `filter` for a list that mostly passes whole, which is then not copied. */
export const keeping = <T>(items: readonly T[], passes: (item: T) => boolean): readonly T[] =>
  items.every(passes) ? items : items.filter(passes);
