import { defineModule, INTERPRETERS, loggedIn, TOPICS } from "../../../sdk.js";
import { draftVerb, editorMode, editorTopic, remindOfDraft } from "./editor.js";

/** Writing a text of several lines. */
export const editorFeature = defineModule({
  name: "editor",
  verbs: [draftVerb],
  setup(api) {
    api.add(TOPICS, editorTopic);
    api.add(INTERPRETERS, editorMode);
    api.on(loggedIn, remindOfDraft);
  },
});

export { EDITOR_DIALECTS, type EditorDialect, TEXT_SAVERS, type TextSaver } from "./draft.js";
export { type EditorRequest, openEditor, type SaverRequest } from "./editor.js";
