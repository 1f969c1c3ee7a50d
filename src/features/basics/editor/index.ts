import { defineModule, INTERPRETERS, loggedIn, TOPICS, verbatim } from "../../../sdk.js";
import { draftVerb, EDITOR_HELP, editorMode, remindOfDraft } from "./editor.js";

/** Writing a text of several lines. */
export const editorFeature = defineModule({
  name: "editor",
  verbs: [draftVerb],
  setup(api) {
    api.add(TOPICS, { name: "editor", text: verbatim(EDITOR_HELP) });
    api.add(INTERPRETERS, editorMode);
    api.on(loggedIn, remindOfDraft);
  },
});

export { TEXT_SAVERS, type TextSaver } from "./draft.js";
export { type EditorRequest, openEditor, type SaverRequest } from "./editor.js";
