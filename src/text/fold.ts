const PLAIN_WORD = /^[a-z]*$/;

/** The form in which names are compared: letter case, normal form and spacing do not count. */
export const fold = (text: string): string =>
  PLAIN_WORD.test(text) ? text : text.toLowerCase().normalize("NFC").replace(/\s+/g, " ").trim();
