import { defineMessages } from "../../world/messages.js";

export const says = defineMessages("login", {
  prompt: "login> ",
  welcome: "Welcome to {title}.",
  way: "Type {@code {usage}} {purpose}.",
  unknownName: "No account has that name.{offers?  To use it, type {offers}.}",
  orOffer: "{first}, or {second}",
  name: "NAME",
  password: "PASSWORD",
  askName: "Name: ",
  askPassword: "Password: ",
  tooSlow: "You took too long to log in.",
  takenOver: "Your character has been taken over by a newer connection.",
  keptCharacter:
    "You now have an account, and keep all that you had. Next time, log in as {name} with your password.",
  deleted: "{name} is deleted.{areas?  No one can take the name while the area files have it, in {areas}.}",
  invitation: "{code} until {time} UTC",
  noInvitation: "No invitation is open.",
  tooMuchText: "That would make too much text",
});
