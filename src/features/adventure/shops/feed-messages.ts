// The web page reads this too, so it imports nothing.

/** `Room.Shop` */
export interface ShopInfo {
  readonly keeper: string;
  readonly ospec: string;
  readonly isOpen: boolean;
  readonly wares: readonly { readonly name: string; readonly price: number; readonly command: string }[];
  /** What it would buy of all that the player has in hand, and for how much. */
  readonly buys: ShopInfo["wares"];
}
