// What a player has switched on. Those that the engine has under another name are kept where it keeps them.

import { type Entity, type Role, SETTINGS, savedField } from "../../../sdk.js";
import { hasLeftChannel, setLeftChannel } from "../../social/channels/index.js";

interface Switch {
  /** Its number among the preferences in a tbaMUD player's file. */
  readonly bit: number;
  readonly isOnAtFirst?: boolean;
  readonly role?: Role;
  /** It is on while the player has left this channel. */
  readonly channel?: string;
}

const SWITCHES = {
  autoassist: { bit: 30 },
  autodoor: { bit: 33 },
  autoexits: { bit: 7, isOnAtFirst: true },
  autogold: { bit: 27 },
  autokey: { bit: 32 },
  autoloot: { bit: 26 },
  automap: { bit: 31 },
  autosac: { bit: 29 },
  autosplit: { bit: 28 },
  brief: { bit: 0 },
  compact: { bit: 1 },
  noauction: { bit: 18, channel: "auction" },
  nogossip: { bit: 19, channel: "gossip" },
  nograts: { bit: 20, channel: "grats" },
  norepeat: { bit: 11 },
  noshout: { bit: 2 },
  notell: { bit: 3 },
  quest: { bit: 9 },
  summonable: { bit: 10 },
  nowiz: { bit: 15, channel: "wiznet", role: "builder" },
  showvnums: { bit: 21, role: "builder" },
  "display-hp": { bit: 4, isOnAtFirst: true },
  "display-mana": { bit: 5, isOnAtFirst: true },
  "display-moves": { bit: 6, isOnAtFirst: true },
  "display-auto": { bit: 22 },
} as const satisfies Record<string, Switch>;

export type Toggle = keyof typeof SWITCHES;

export const TOGGLES = Object.keys(SWITCHES) as Toggle[];

export const switchOf = (name: Toggle): Switch => SWITCHES[name];

/** The toggles that are not as they are at first. */
const FLIPPED = savedField<readonly string[]>("toggles");

export function hasToggle(who: Entity, name: Toggle): boolean {
  const { channel, isOnAtFirst = false } = switchOf(name);
  if (channel) return hasLeftChannel(who, channel);
  if (name === "brief") return who.get(SETTINGS)?.brief ?? false;
  return isOnAtFirst !== (who.get(FLIPPED)?.includes(name) ?? false);
}

export function setToggle(who: Entity, name: Toggle, isOn: boolean): void {
  const { world } = who;
  const { channel, isOnAtFirst = false } = switchOf(name);
  if (hasToggle(who, name) === isOn) return;
  if (channel) setLeftChannel(who, channel, isOn);
  else if (name === "brief") world.set(who, SETTINGS, { ...who.get(SETTINGS), brief: isOn || undefined });
  else {
    const others = (who.get(FLIPPED) ?? []).filter((each) => each !== name);
    world.set(who, FLIPPED, isOn === isOnAtFirst ? others : [...others, name]);
  }
}

/** Sets every toggle from the numbers of the preferences that are on in a tbaMUD player's file. */
export function setPreferences(who: Entity, bits: readonly number[]): void {
  for (const name of TOGGLES) setToggle(who, name, bits.includes(switchOf(name).bit));
}
