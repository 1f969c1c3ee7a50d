import { excerpt, type Refusal } from "../../../sdk.js";
import { refuse } from "./messages.js";

export const noChannel = (name: string, known: readonly string[]): Refusal =>
  refuse.noChannel({ name: excerpt(name), known });
export const notOnChannel = (name: string): Refusal => refuse.offChannel({ name });
