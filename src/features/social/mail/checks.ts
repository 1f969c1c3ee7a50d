import {
  defineCheck,
  type Entity,
  GUEST,
  listening,
  permitted,
  type Refusal,
  type Requirement,
} from "../../../sdk.js";
import { refuse } from "./messages.js";

const resident = defineCheck("resident", ({ thing }) =>
  thing.get(GUEST) ? refuse.noMailbox({ thing }) : undefined,
);

export const canMail: Requirement = [resident, listening, permitted("mail")];

export const noLetter = (number: number): Refusal => refuse.noLetter({ number });
export const mailboxFull = (owner: Entity): Refusal => refuse.mailboxFull({ owner }, owner);
export const tooMuchMail = (limit: number): Refusal => refuse.mailLimit({ limit });
export const tooMuchGuestMail = (): Refusal => refuse.guestMail();
