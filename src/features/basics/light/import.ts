import type { ImportMapping } from "../../../import-kit/index.js";

/** A light's third value is its hours, each 75 seconds long. Under 0, or 999 in ROM, it never runs down. */
export const lightMapping: ImportMapping = {
  name: "light",
  room: ({ flags }) => ({ dark: flags.includes("dark") || undefined }),
  item({ type, values }, { zone }) {
    if (type !== "light") return {};
    const hours = Number(values[2]) || 0;
    // Merc and ROM do not count down from 0, where CircleMUD takes it for burnt out.
    const isEndless =
      hours < 0 || hours >= 999 || (hours === 0 && (zone.format === "Merc" || zone.format === "ROM"));
    return { light: isEndless || (hours > 0 ? { burns: `${hours * 75}s` } : undefined) };
  },
};
