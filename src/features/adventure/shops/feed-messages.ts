// The web page reads this too, so it imports nothing.

/** `Room.Shop` */
export interface ShopInfo {
  readonly keeper: string;
  readonly ospec: string;
  readonly isOpen: boolean;
  readonly wares: readonly { readonly name: string; readonly price: number; readonly command: string }[];
}
