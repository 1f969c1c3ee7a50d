import { checkTemplates, defineTable, locationOfEntry, type WorldData } from "../../basics/ruleset/index.js";

/** One template for all, or one for each who reads it. */
export type Lines = string | { readonly you?: string; readonly others?: string; readonly target?: string };

export interface Social {
  readonly alone?: Lines;
  readonly at?: Lines;
  readonly self?: Lines;
}

export const ONE_WORD = /^\p{L}+$/u;

export const socialTable: WorldData<ReadonlyMap<string, Social>> = defineTable(
  "socials",
  "Gestures, by the word that makes them.",
  ({ z, keys, text }) => {
    const lines = z.union([
      text,
      keys({
        you: text.describe("What the one who makes it reads."),
        others: text.describe("What bystanders read."),
        target: text.describe("What the one at whom it is made reads."),
      }),
    ]);
    return keys({
      alone: lines.describe(
        "What is read when it is made at no one. One text, such as `{actor} {wave|waves}.`, serves every reader.",
      ),
      at: lines.describe("At someone else."),
      self: lines.describe("At oneself."),
    });
  },
  (context) => {
    for (const [name, social] of socialTable.in(context.world)) {
      const location = locationOfEntry(social);
      const templates = Object.values(social).flatMap((lines: Lines) =>
        typeof lines === "string" ? lines : Object.values(lines),
      );
      checkTemplates(context, templates, location);
      if (location && !ONE_WORD.test(name))
        context.problems.push(location.error("A social's name must be one word."));
    }
  },
);
