// The values of this feature's feeds. Panels read these too, so this file imports nothing.

/** One thing in `Char.Items.List`, `Add`, `Update` and `Remove`. */
export interface Item {
  readonly id: string;
  readonly name: string;
  readonly attrib: string;
}

/** One thing in `Char.Inventory.Tree`. */
export interface CarriedThing {
  readonly id: string;
  readonly name: string;
  /** Names this thing and no other: `me.bag.apple`. */
  readonly ospec: string;
  readonly state?: "open" | "closed";
  readonly inUse?: "worn" | "wielded";
  /** Where it is in use, in a world that has slots: `head`. */
  readonly slot?: string;
  /** What can be seen inside, if anything. */
  readonly contents?: readonly CarriedThing[];
}

/** `Char.Inventory.Tree` */
export interface InventoryTree {
  readonly items: readonly CarriedThing[];
  /** It was too large, so the deepest things are left out. */
  readonly partial?: true;
}

/** `Comm.Channel.Text` */
export interface ChannelText {
  readonly channel: string;
  readonly talker: string;
  readonly text: string;
  /** Of a tell between players: the other of the two, whichever of them spoke. */
  readonly partner?: string;
}

/** One thing in `Nearby.Things`: what is in the room or on a surface there, and its doors. Like things are listed once. */
export interface NearbyThing {
  /** "three pebbles". */
  readonly name: string;
  readonly ospec: string;
  readonly kind: "person" | "thing" | "door";
}
