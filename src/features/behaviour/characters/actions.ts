import { canAddress, defineAction, type Entity, offer } from "../../../sdk.js";
import { canAsk, canShow } from "./checks.js";
import { asked, showed } from "./events.js";
import { detain } from "./wander.js";

/** Asks the character `thing` about `topic`. With `wasSaid`, the question was spoken aloud and is not reported again. */
export const askAbout = defineAction<{ thing: Entity; topic: string; wasSaid?: boolean }>({
  name: "ask",
  safe: true,
  roles: { thing: canAsk },
  involves: ({ topic }) => ({ words: topic }),
  perform(turn, question) {
    detain(turn, question.thing);
    offer(turn, asked, { ...question, target: question.thing });
  },
  report: null,
  hasWords: true,
});

/** Lets `target` see `thing`. */
export const show = defineAction({
  name: "show",
  safe: true,
  roles: { thing: canShow, target: canAddress },
  perform: (turn, showing) => offer(turn, showed, showing),
  report: null,
});
