// How a request and its answer cross the wire. The page reads this file too, so it imports nothing.

/** A piece of the JSON of a request or of an answer. */
export interface Part {
  readonly text: string;
  /** How many characters came before it. */
  readonly at?: number;
  readonly more?: boolean;
}

/** With no text, it asks for the part of the last answer that starts `at`. */
export interface RequestPart extends Part {
  readonly name: string;
}
