import {
  authored,
  defineEvent,
  type Entity,
  extensionPoint,
  loggedIn,
  type ModuleApi,
  redefined,
  unseen,
  type World,
} from "../../../sdk.js";
import { tellOfChange } from "../../basics/light/index.js";
import { clockSettings, gameHour, hasClock, hourLength, isNight, skyIn } from "./clock.js";
import { says } from "./messages.js";

/** Says which rooms are under the sky, and which of those have street lamps. It only reads. */
export interface Exposure {
  readonly name: string;
  of(room: Entity): "outdoors" | "lit" | undefined;
}
export const EXPOSURES = extensionPoint<Exposure>("exposures", ({ name }) => name);

export function exposureOf(room: Entity): ReturnType<Exposure["of"]> {
  for (const each of room.world.registry(EXPOSURES).all()) {
    const exposure = each.of(room);
    if (exposure) return exposure;
  }
  return undefined;
}

/** A game hour has begun while someone is connected. */
export const hourStruck = unseen<{ hour: number }>("hour");

const skyChanged = defineEvent<{ world: World; text: string }>({
  type: "weather",
  sense: "remote",
  shared: true,
  audience: ({ world }) => world.users().filter((user) => exposureOf(user.outermost)),
  render: ({ text }) => authored(text),
});

/** Tells those outdoors of dawn, dusk and changes in the weather. There is no timer while no one is connected. */
export function announceSky(api: ModuleApi): void {
  const { world } = api;
  let isSet = false;

  function set(): void {
    if (isSet || !hasClock(world)) return;
    isSet = true;
    const wasNight = isNight(world);
    const sky = skyIn(world).name;
    api.after(hourLength(world) - (api.now() % hourLength(world)), (ctx) => {
      isSet = false;
      const users = world.users();
      if (!users.length || !hasClock(world)) return;
      set();
      const { sunrise = says.sunrise(), sunset = says.sunset() } = clockSettings.of(world) ?? {};
      if (isNight(world) !== wasNight) {
        ctx.emit(skyChanged, { world, text: wasNight ? sunrise : sunset });
        for (const room of new Set(users.map((user) => user.outermost)))
          if (exposureOf(room)) tellOfChange(ctx, room);
      }
      if (skyIn(world).name !== sky) ctx.emit(skyChanged, { world, text: skyIn(world).text });
      ctx.emit(hourStruck, { hour: gameHour(world) });
    });
  }

  api.on(loggedIn, (ctx) => ctx.afterCommit(set));
  api.on(redefined, (ctx) => ctx.afterCommit(set));
}
