// A world's `page` key as CSS.
import { posix } from "node:path";
import type { PageLook } from "../../host/world-keys/page.js";
import { FONTS, isOneOf } from "../../host/world-keys/public-files.js";

const GENERIC = /^(?:serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-[a-z-]+)$/;
const FALLBACKS = { text: "serif", headings: "var(--serif)", fixed: "monospace" };

/** `addressOf` gives the address of a file of the world's folder, if it can be served. */
export function cssOf(
  { colours = {}, fonts = {} }: PageLook,
  addressOf: (name: string) => string | undefined,
): string {
  const faces: string[] = [];
  const familyOf = (use: keyof typeof fonts): string | undefined => {
    const font = fonts[use];
    if (!font || !isOneOf(FONTS, font)) {
      const families = font?.split(",").map((family) => family.trim());
      return families?.map((family) => (GENERIC.test(family) ? family : `"${family}"`)).join(", ");
    }
    const address = addressOf(posix.normalize(font));
    if (!address) return undefined;
    faces.push(`@font-face { font-family: world-${use}; src: url("${address}"); font-display: swap; }`);
    return `world-${use}, ${FALLBACKS[use]}`;
  };
  const values: NonNullable<PageLook["colours"]> = {
    ...colours,
    serif: familyOf("text"),
    mono: familyOf("fixed"),
  };
  const variables = Object.entries(values).flatMap(([name, value]) =>
    value
      ? `--${name}: ${typeof value === "string" ? value : `light-dark(${value.light}, ${value.dark})`};`
      : [],
  );
  const headings = familyOf("headings");
  return [
    ...faces,
    ...(variables.length ? [`:root, body { ${variables.join(" ")} }`] : []),
    ...(headings ? [`h1, h2, #room-name, #room-name button { font-family: ${headings}; }`] : []),
  ].join("\n");
}
