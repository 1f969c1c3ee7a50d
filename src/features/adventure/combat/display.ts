// How fights and weapons show in the status line, the sheet and descriptions.

import {
  addressOf,
  type Entity,
  eyesOf,
  isObscured,
  type Markup,
  type ModuleApi,
  PROPERTIES,
  SECTIONS,
  STATUS_PARTS,
  showsTo,
  styled,
  type Viewer,
} from "../../../sdk.js";
import { averageOf, SHEET_PARTS } from "../../basics/ruleset/index.js";
import { conditionOf, hasVitals, healthOf } from "../vitals/index.js";
import { hasFights, weaponKey } from "./components.js";
import { says } from "./messages.js";
import { foeOf } from "./state.js";

const MAX_FIGHTS_SHOWN = 10;

function foeStatus({ who, screenReader }: Viewer): Markup | undefined {
  const foe = foeOf(who);
  // A screen reader has been told in the round's summary.
  return foe && !screenReader && !isObscured(who, foe)
    ? styled("hint", says.foeStatus({ foe, condition: conditionOf(foe) }))
    : undefined;
}

function foeActivity(who: Entity): string | undefined {
  const foe = foeOf(who);
  return foe && says.activity({ foe, isUnseen: isObscured(who, foe) });
}

/** Clients such as Mudlet merge each message into the last, so a key that is left out would keep its value. */
function foeFields(who: Entity): object {
  const foe = foeOf(who);
  if (!foe || isObscured(who, foe))
    return { isFighting: foe !== undefined, foe: null, enemy: "", enemypct: 0 };
  const percent = Math.ceil(100 * healthOf(foe));
  return {
    isFighting: true,
    foe: { name: foe.name, ospec: addressOf(who, foe), percent },
    enemy: foe.name,
    enemypct: percent,
  };
}

function fightsIn(room: Entity, who: Entity): Markup | undefined {
  const lines: string[] = [];
  for (const fighter of room.occupants) {
    const foe = fighter === who ? undefined : foeOf(fighter);
    if (foe && lines.length < MAX_FIGHTS_SHOWN && showsTo(eyesOf(who), fighter))
      lines.push(says.fight({ fighter, foe, isYou: foe === who, isUnseen: !showsTo(eyesOf(who), foe) }));
  }
  return lines.join("\n");
}

export function showFights(api: ModuleApi): void {
  api.add(STATUS_PARTS, { name: "foe", isNeeded: hasFights, text: foeStatus }, -1);
  api.add(SHEET_PARTS, {
    name: "foe",
    activity: foeActivity,
    fields: (who) => (hasVitals(who) ? foeFields(who) : {}),
  });
  api.add(SECTIONS, {
    of: "room",
    name: "fights",
    isNeeded: hasFights,
    order: 70,
    render: ({ subject, viewer }) => fightsIn(subject, viewer.who),
  });
  api.add(SECTIONS, {
    of: "thing",
    name: "weapon",
    isNeeded: hasFights,
    order: 47,
    render: ({ subject }) =>
      weaponKey.of(subject) ? says.weapon({ damage: weaponKey.of(subject)?.damage ?? 0 }) : undefined,
  });
  api.add(PROPERTIES, {
    name: "damage",
    summary: "what it does as a weapon, on average",
    known: "seen",
    words: { most: ["deadliest"] },
    get(thing) {
      const weapon = hasFights(thing.world) ? weaponKey.of(thing) : undefined;
      return weapon && averageOf(weapon.damage ?? 0);
    },
  });
}
