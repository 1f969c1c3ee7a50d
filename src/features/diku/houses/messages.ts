import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("houses", {
  guests: "{names? Your guests: {names}.|You have no guests.}",
  invited: "{name} is now your guest.",
  uninvited: "{name} is no longer your guest.",
  house: "{path}, {room}: {owner}{names? , with {names}}",
  noHouses: "There are no houses.",
  built: "{room} is now the house of {name}.",
  destroyed: "{room} is no longer a house. What lies there stays.",
});

export const refuse = defineRefusals("houses", {
  trespass: "That is a private house.",
  notAtHome: "You must be in a house of your own to keep its list of guests.",
  noSuchResident: 'There is no player with an account called "{name}".',
  ownGuest: "It is your own house.",
  tooManyGuests: "A house can have at most {count} guests.",
  badControl: 'Type "hcontrol show", "hcontrol build VNUM NAME" or "hcontrol destroy VNUM".',
  noSuchRoom: "There is no room {vnum}.",
  alreadyHouse: "{room} is a house already.",
  notHouse: "{room} is not a house.",
});
