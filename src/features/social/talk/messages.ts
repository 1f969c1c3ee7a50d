import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("talk", {
  ignoredList: "You are ignoring {names? {names}|no one}.",
  ignored: 'You are now ignoring {player}. "unignore {name}" ends that.',
  unignored: "You are no longer ignoring {name}.",
  missed: 'While your link was down, {actor} told you, "{words}"',
  linkDown: "{target}'s link is down, so that has not been read yet.",
  told: '{actor} {tell|tells} {target}, "{words}"',
  whispered: '{actor} {whisper|whispers} to {target}, "{words}"',
  overheard: "{actor} whispers something to {target}.",
  idle: "idle for {time}",
  connected: "{count} {count: player is|players are} connected:",
  role: "{role: guest=guest|author=author|builder=builder|admin}{player:}",
  invisible: "invisible{player:}",
  someone: "Someone",
});

export const refuse = defineRefusals("talk", {
  away: '{thing} is not connected. Try "mail {name} ...".',
  noReply: "No one has told you anything yet.",
  notIgnoring: 'You are not ignoring "{name}".',
  ignoreLimit: "You cannot ignore more than {limit} players.",
  ignoring: "You are ignoring {name}.",
});
