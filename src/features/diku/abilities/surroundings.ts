// Spells that change the light and the sky.

import {
  type ActorEvent,
  authored,
  type ModuleApi,
  narrated,
  onTimer,
  savedField,
  savedTimer,
  startTimer,
} from "../../../sdk.js";
import { type SpellDeed, spellTable } from "../../adventure/magic/index.js";
import { shiftSky, skyIn } from "../../adventure/weather/index.js";
import { DARKNESS, tellOfChange } from "../../basics/light/index.js";
import { refuse, says } from "./messages.js";
import { settingOf } from "./settings.js";

const DARKENED = savedField<boolean>("darkened");
/** By the room's id. */
const DAWN = savedTimer("darkness-ends");

const darkened = narrated<ActorEvent>("darken", says.darkened);

const stepFor = (words = ""): 1 | -1 | undefined =>
  !words ? undefined : "worse".startsWith(words) ? 1 : "better".startsWith(words) ? -1 : undefined;

export const SURROUNDING_DEEDS: readonly SpellDeed[] = [
  {
    name: "darken",
    needs: ["seconds"],
    check: ({ actor }) => (actor.outermost.get(DARKENED) ? refuse.darkAlready() : undefined),
    perform(ctx, casting, spell) {
      const { actor } = casting;
      const room = actor.outermost;
      ctx.emit(darkened, { actor });
      ctx.world.set(room, DARKENED, true);
      startTimer(ctx, DAWN, String(room.id), 1000 * settingOf(ctx, casting, spell, "seconds"), {});
      tellOfChange(ctx, room);
    },
  },
  {
    name: "weather",
    needs: ["hours"],
    // A wand or a scroll is given no word.
    check: ({ words, item }) => (item || stepFor(words) ? undefined : refuse.whichWeather()),
    perform(ctx, casting, spell) {
      shiftSky(ctx.world, stepFor(casting.words) ?? -1, settingOf(ctx, casting, spell, "hours"));
      ctx.as(casting.actor).tell(authored(skyIn(ctx.world).text));
    },
  },
];

export function addDarkness(api: ModuleApi): void {
  api.add(DARKNESS, {
    name: "spells",
    isNeeded: (world) => [...spellTable.of(world).values()].some(({ does }) => does === "darken"),
    isDark: (room) => room.get(DARKENED) === true,
  });
  onTimer(api, DAWN, (ctx, _, id) => {
    const room = ctx.world.entity(Number(id));
    if (!room) return;
    ctx.world.set(room, DARKENED, undefined);
    tellOfChange(ctx, room);
  });
}
