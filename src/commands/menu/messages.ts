// The web page reads these too, so this file imports nothing.

export interface Menu {
  readonly title: string;
  readonly items: readonly MenuItem[];
}

/** It has one of `command`, `items` and `ospec`. */
export interface MenuItem {
  readonly label: string;
  readonly command?: string;
  /** The command is put in the command line, for the player to finish or to think about. */
  readonly isDraft?: boolean;
  /** A further menu. */
  readonly items?: readonly MenuItem[];
  /** Something else, whose own menu it opens. */
  readonly ospec?: string;
}
