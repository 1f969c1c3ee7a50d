// Dealing with characters and with things that everyone needs: the checks, and the one wording of each refusal.
import { type Entity, excerpt, type Markup, type Refusal, refusal } from "../../../sdk.js";

/** A rule's refusal, in its builder's words. */
export const forbidden = (message: Markup, owner: Entity): Refusal => ({
  ...refusal("rule", message, owner),
  secret: true,
  unseen: true,
});

export const badFlag = (text: string): Refusal =>
  refusal("bad-flag", `"${excerpt(text)}" is not the name of a flag, which is one word such as met-keeper.`);
export const noSuchFlag = (name: string, whose: string): Refusal =>
  refusal("no-flag", `The flag "${excerpt(name)}" is not set for ${whose}.`);
export const noSubject = (text: string): Refusal =>
  refusal(
    "no-subject",
    `There is no player or thing "${excerpt(text)}". The world's own flags are under "world".`,
  );
