import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("authors", {
  list: "Areas and their authors:",
  none: "No authors are listed.",
  needsRole: 'That takes effect once you type "account role {name} author".',
  nowConfined: 'Its rules and things now stay within it, unless you type "trust {path}".',
  added: "{name} is now an author of {path}.",
  removed: "{name} is no longer listed as an author of {path}.",
  trusted: "{path} is trusted: its rules and things reach the whole world.",
  line: "{area} ({standing: trusted=trusted|confined=confined|as-built}): {authors? {authors}|no one}",
  confined: "{path} is confined{wasTrusted?  again}.",
  staysAsBuilt:
    "What is there goes on working, so its authors can change only its words, rooms, exits and plain things. To let them write anything, type `trust {area}`, or `distrust {area}`, which confines all of it.",
});

export const refuse = defineRefusals("authors", {
  noArea: "There is no area {path}.{suggestion}",
  alreadyAuthor: "{name} is already an author of {path}.",
  notAuthor: "{name} is not an author of {path}.",
  noAuthors: "{path} has no authors, so nothing confines it.",
  trustUnchanged: "{path} is already {isTrusted? trusted|confined}.",
});
