/**
 * The texts of the web page or of a panel, as templates. They are plain data, so that the browser has the usual wording
 * and the server, which gives each a key, need send only what a world has replaced.
 */
export interface Labels<Texts extends Readonly<Record<string, string>> = Readonly<Record<string, string>>> {
  /** In the group "shop-panel", the text `buyFor` has the key `shop-panel.buy-for`. */
  readonly group: string;
  readonly texts: Texts;
  /** The keys of the server's own messages that the panel shows too, such as the name of the money. */
  readonly borrows?: readonly string[];
}
