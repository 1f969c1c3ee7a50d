import { defineMessages } from "../../world/messages.js";

export const says = defineMessages("files", {
  otherWorld: "These files seem to be another world's, so the running world is as it was. {advice}",
  replaced: "The disk's {files} replaces what was built here.",
  leavesErrors: "Nothing was changed, as that would leave an error:",
  scratch: "This world is scratch, so no file was changed.",
  saved: "Saved in {files}.",
  savedMany: "Saved in {count} files.",
  none: "This world has no area files.",
});
