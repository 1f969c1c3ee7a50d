import { defineMessages } from "../../../sdk.js";

export const says = defineMessages("explain", {
  means: "That is the ospec {@code {ospec}}",
  counted: "You count {words count}{thing?  {count: {bare thing}|{plural thing}}}{several? : | }{places}.",
  countedAt:
    "{several? {words count} }{place: about=in the world|here=here|carried=that you carry|held=that {the holder} has|on=on {the holder}|in {the holder}}",
  haveNone: "You have none.",
  compared: "{The first} and {the second}:",
  alike: "You can tell no difference between {the first} and {the second}.",
  difference: "{name}: {first} and {second}",
  truth: "{holds? yes|no}",
  unset: "n/a",
  branch: "The branch {@code {branch}}:",
  together: "Together: {names}",
  names: "It names {names}.",
  namesNothing: "It names nothing. {reason}",
  looser: 'As an ospec it names nothing, but a looser search finds {names}. "where" gives an ospec for that.',
  path: "The path {@code {path}}:",
  moreLines: "And {count} more lines.",
  thisRoom: "this room",
  more: "{count} more",
  andMore: "And {count} more.",
  atFault: "At fault is {name}: {@code {ospec}}",
  notRefused: "Your last command was not refused.",
  refused: 'Your last command was refused{check?  by the check "{@code {check}}"} ({cause}): {message}',
  attempt: "Attempt {number}, {names? after {@code {prefix}}: {names}|with nothing in front}",
  you: "you",
  nothing: "nothing",
  detail: "the {detail} of {whole}",
  placed:
    "{name}, {place: carried=which you carry|held=which {the holder} has|on=on {the holder}|in {the holder}}",
});
