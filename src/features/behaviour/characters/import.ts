import type { ImportMapping } from "../../../import-kit/index.js";

export const characterMapping: ImportMapping = {
  name: "characters",
  mobile({ flags, extra }, { zone }) {
    // A mobile that sits or sleeps stays where it is. Merc ignores the position in the file.
    const isUp = zone.format === "Merc" || /^(?:8|stand\w*)$/.test(String(extra.position));
    const wanders = isUp && !flags.includes("sentinel");
    return { wander: wanders ? flags.includes("stay-area") || { within: "world" } : undefined };
  },
};
