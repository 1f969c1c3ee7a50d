/**
 * The markup tag for the letter of each of tbaMUD's `@` codes, in a script or in imported text. Its azure, jade, black,
 * lime, orange, pink, tan and violet get the nearest colour that we have.
 */
export const TBA_COLOUR_CODES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    red: "r",
    green: "gjl",
    yellow: "yot",
    blue: "ba",
    magenta: "mpv",
    cyan: "c",
    white: "w",
    grey: "dk",
    "/": "n",
  }).flatMap(([tag, letters]) => Array.from(letters, (letter) => [letter, tag] as const)),
);
