import type { ImportMapping } from "../../../import-kit/index.js";
import { fold } from "../../../sdk.js";
import { ONE_WORD } from "./components.js";

/** Characters have no sex here, so a pronoun becomes a name, or "them". */
const CODES: Readonly<Record<string, string>> = {
  n: "{actor}",
  e: "{actor}",
  m: "them",
  s: "their",
  mself: "themselves",
  N: "{target}",
  E: "{target}",
  M: "{target}",
  S: "{target}'s",
  Mself: "themselves",
  $: "$",
};

export const socialsMapping: ImportMapping = {
  name: "socials",
  zone({ zone, label, note }) {
    const socials = new Map<string, unknown>();
    for (const written of (zone.lists.get("socials") ?? []) as Record<string, string | undefined>[]) {
      const [you, others, at, atOthers, target, self, selfOthers] =
        "alone alone-others at at-others at-victim self self-others".split(" ").map((key) =>
          label(written[key] ?? "")
            .replaceAll("{", "(")
            .replaceAll("}", ")")
            .replace(/\$([mM]self|.)/g, (_, code: string) => CODES[code] ?? ""),
        );
      const name = fold(written.name ?? "");
      const isUsable = ONE_WORD.test(name) && !socials.has(name) && Boolean(you || at);
      if (isUsable)
        socials.set(name, {
          alone: { you, others },
          at: { you: at, others: atOthers, target },
          self: { you: self, others: selfOthers },
        });
      note(isUsable ? "runs" : "kept", isUsable ? "social" : "a social that no word could name");
    }
    return { socials };
  },
};
