/** What a room or thing does by itself. */
export interface Conduct {
  /** Each player may take one, and another stays for the next. */
  readonly personal?: boolean;
  /** Returns to where it was placed when its holder logs out. */
  readonly goesHome?: boolean;
}
