import { clean } from "../../text/markup.js";
import { markColours, TAG_END, TAG_START } from "../convert/colours.js";

const TAG = new RegExp(`${TAG_START}[a-z/]+${TAG_END}`, "g");

/** tbaMUD holds a tab for the "@" of each colour code, and saves players' texts so. */
export const withAtCodes = (text: string): string => text.replace(/\t(?=\S)/g, "@");

/** What a player wrote, line for line. Players' texts have no colours here. */
export const plain = (text: string): string =>
  markColours(withAtCodes(text), "tbaMUD")
    .replace(TAG, "")
    .split("\n")
    .map((line) => clean(line).trimEnd())
    .join("\n")
    .replace(/^\n+|\n+$/g, "");
