const PLAIN_WORDS = /^[a-z\d]*$|^[a-z\d]+(?: [a-z\d]+){1,8}$/;

/** The form in which names are compared: letter case, normal form and spacing do not count. */
export const fold = (text: string): string =>
  PLAIN_WORDS.test(text) ? text : text.toLowerCase().normalize("NFC").replace(/\s+/g, " ").trim();
