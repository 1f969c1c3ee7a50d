import { defineRefusals } from "../../../sdk.js";

export const refuseForTrust = defineRefusals("trust", {
  asBuilt:
    "{area} was in play before it had authors, so they can change only its words, rooms, exits and plain things, and not what {path} does. An admin can lift that with `trust {area}`, or with `distrust {area}`, which confines it.",
  trustByTheWay:
    'That would change how far {area} is trusted. Use "authors add", "authors remove", "trust" or "distrust".',
  trustByRevert:
    'Reverting edit {number} would change how far {area} is trusted, so nothing was done. An admin can use "authors remove", "trust" or "distrust".',
});
