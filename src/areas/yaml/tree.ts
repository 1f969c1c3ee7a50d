/** YAML with its aliases followed and its scalars left as written, since only the schema knows what `no` or `010` means. */
export type Tree = Text | List | Mapping;

export interface Text {
  readonly kind: "text";
  readonly at: number;
  readonly text: string;
  /** Written without quotes or a block mark. */
  readonly plain: boolean;
}

export interface List {
  readonly kind: "list";
  readonly at: number;
  readonly items: readonly Tree[];
}

export interface Mapping {
  readonly kind: "map";
  readonly at: number;
  readonly entries: readonly Entry[];
}

export interface Entry {
  readonly key: string;
  readonly at: number;
  readonly value: Tree;
}

export const isNothing = (tree: Tree): boolean =>
  tree.kind === "text" && tree.plain && /^(?:|~|null|Null|NULL)$/.test(tree.text);
