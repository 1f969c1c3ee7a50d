// The values of the feeds that the web page reads itself. It runs in the browser, so this file imports nothing.

/** `Room.Info` */
export interface RoomInfo {
  /** Lasts as long as the saved world, through reloads and renames. */
  readonly num: number;
  readonly id: string;
  readonly name: string;
  readonly area: string;
  readonly environment: string;
  /** From `n`, `se` or any other exit's name to the `num` that it leads to. */
  readonly exits: Readonly<Record<string, number>>;
}

/** `Panel.NAME`, which is `null` while there is nothing to show. */
export interface TextPanelMessage {
  readonly title: string;
  /** Markup, which may hold links. */
  readonly text: string;
}
