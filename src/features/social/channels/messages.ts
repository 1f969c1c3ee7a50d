import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("channels", {
  noHistory: "Nothing has been said on {channel} yet.",
  joined: "You are listening to {channel}.",
  left: "You have left {channel}.",
  heading: "Channels:",
  howToSpeak: "Type a channel's name and your words to speak, or its name alone for its history.",
  line: "{@speech [{channel}]} {from}: {words}",
  listed: "{name} ({isOn? on|off}): {summary}",
});

export const refuse = defineRefusals("channels", {
  noChannel: 'There is no channel "{name}". There are {known}.',
  offChannel: 'You have left {name}. Type "join {name}" to come back.',
});
