import { defineModule, loggedIn, TOPICS, verbatim } from "../../sdk.js";
import { draftVerb, EDITOR_HELP, remindOfDraft } from "./editor.js";

/** Writing a text of several lines. */
export const editorFeature = defineModule({
  name: "editor",
  setup(api) {
    api.verb(draftVerb);
    api.add(TOPICS, { name: "editor", text: verbatim(EDITOR_HELP) });
    api.on(loggedIn, remindOfDraft);
  },
});

export { type EditorRequest, openEditor } from "./editor.js";
