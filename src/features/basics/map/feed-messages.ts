// The `Nearby.Map` feed. The web page reads this too, so it imports nothing.

export interface MapExit {
  /** In full: "north". */
  readonly name: string;
  /** The `num` of the room beyond, if the player has seen it. */
  readonly to?: number;
  /** Only a door of the player's own room is `open` or `closed`. They cannot see how the others stand. */
  readonly door?: "open" | "closed" | "unseen";
}

export interface MapRoom {
  /** As in `Room.Info`. */
  readonly num: number;
  readonly name: string;
  readonly exits: readonly MapExit[];
}

/** The rooms that the player has seen, from their own outwards. It is `null` while they cannot see. */
export interface MapMessage {
  readonly rooms: readonly MapRoom[];
  /** They have seen more, further off. */
  readonly partial?: true;
}
