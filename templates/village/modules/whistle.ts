// A verb of this world's own. Every file in this folder is loaded at the start, with nothing to compile.
import { defineCommand, defineModule, narrated, savedField } from "ospec-mud";

const TUNES = savedField<number>("whistle.tunes");
const whistled = narrated("whistle", "{actor} {whistle|whistles} a tune.");

const whistle = defineCommand({
  verb: "whistle",
  summary: "Whistle a tune.",
  perform(turn) {
    const { actor, world } = turn;
    const tunes: number = (actor.get(TUNES) ?? 0) + 1;
    world.set(actor, TUNES, tunes);
    turn.emit(whistled, { actor });
    if (tunes === 2) turn.tell("A blackbird whistles it back.");
  },
});

export default defineModule({ name: "whistle", verbs: [whistle] });
