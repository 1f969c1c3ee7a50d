import { controlVerb } from "../control.js";

export const redo = controlVerb("redo", {
  summary: "Make again the move that was taken back.",
});
