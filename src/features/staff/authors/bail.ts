import {
  type ActorEvent,
  arrivalRoom,
  confinementOf,
  defineCommand,
  defineMessages,
  defineRefusals,
  entered,
  hasConfinedAreas,
  narrated,
  prepareArrival,
  showArrival,
} from "../../../sdk.js";

const says = defineMessages("bail", { gone: "{actor} {bail|bails} out.", arrives: "appears" });
const refuse = defineRefusals("bail", {
  notConfined: "You can bail out only of an area that an author is building.",
});

const bailed = narrated<ActorEvent>("bail", says.gone);

/** The area hears nothing of it, not even that someone has left, so no rule or script can stop it or make it fail. */
export const bail = defineCommand({
  verb: "bail",
  summary: "Get out of an author's area, whatever holds you there, and back to where players start.",
  group: "You",
  natural: ["bail out"],
  isOffered: hasConfinedAreas,
  perform(turn) {
    const { actor, world } = turn;
    const from = actor.outermost;
    if (!actor.isPlayer || !confinementOf(from)) return refuse.notConfined();
    const to = arrivalRoom(turn, world.startRoom) ?? world.startRoom;
    turn.emit(bailed, { actor });
    prepareArrival(turn, to);
    world.move(actor, to);
    showArrival(turn);
    return turn.emit(entered, { actor, from, to, manner: says.arrives() });
  },
});
