import { readFileSync } from "node:fs";

/** The code of each block in one language on a page of the manual. */
export const blocksOf = (page, language) =>
  [...readFileSync(page, "utf8").matchAll(new RegExp(`^\`\`\`${language}.*\\n([^]*?)^\`\`\``, "gm"))].map(
    ([, code]) => code,
  );
