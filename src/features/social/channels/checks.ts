import { excerpt, listed, type Refusal, refusal } from "../../../sdk.js";

export const noChannel = (name: string, known: readonly string[]): Refusal =>
  refusal("no-channel", `There is no channel "${excerpt(name)}". There are ${listed(known)}.`);
export const notOnChannel = (name: string): Refusal =>
  refusal("off-channel", `You have left ${name}. Type "join ${name}" to come back.`);
