// Dealing with characters and with things that everyone needs: the checks, and the one wording of each refusal.
import { type Entity, excerpt, type Markup, type Refusal, refusal } from "../../../sdk.js";
import { refuse } from "./messages.js";

/** A rule's refusal, in its builder's words. */
export const forbidden = (message: Markup, owner: Entity): Refusal => ({
  ...refusal("rule", message, owner),
  secret: true,
  unseen: true,
});

export const badFlag = (text: string): Refusal => refuse.badFlag({ text: excerpt(text) });
export const noSuchFlag = (name: string, whose: string): Refusal =>
  refuse.noFlag({ name: excerpt(name), whose });
export const noSubject = (text: string): Refusal => refuse.noSubject({ text: excerpt(text) });
