// The keys of area files that bear on a world's words.

import type { Gender } from "../text/fill.js";
import type { AreaWording } from "../text/language.js";

declare module "./blueprint.js" {
  interface Blueprint {
    /** Its grammatical gender, where the article of its name does not show that. */
    readonly gender?: Gender;
  }
  interface Area extends Pick<AreaWording, "language" | "messages"> {}
}

export { isConfinedArea } from "../text/language.js";
