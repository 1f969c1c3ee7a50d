import {
  defineCheck,
  type Entity,
  GUEST,
  listening,
  permitted,
  type Refusal,
  type Requirement,
  refusal,
} from "../../../sdk.js";

const resident = defineCheck("resident", ({ thing }) =>
  thing.get(GUEST) ? refusal("guest", `${thing.name} is a guest, and has no mailbox.`, thing) : undefined,
);

export const canMail: Requirement = [resident, listening, permitted("mail")];

export const noLetter = (number: number): Refusal =>
  refusal("no-letter", `You have no letter ${number}. Type "mail" for the list.`);
export const mailboxFull = (owner: Entity): Refusal =>
  refusal("mailbox-full", `${owner.name} has no room for more mail from you.`, owner);
export const tooMuchMail = (limit: number): Refusal =>
  refusal("mail-limit", `You have ${limit} letters still unread by others, which is the limit.`);
export const tooMuchGuestMail = (): Refusal =>
  refusal(
    "guest-mail",
    "Guests have sent all the mail that they may for now. With an account you can send more.",
  );
