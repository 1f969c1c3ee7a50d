import { type Markup, type Section, type View, writtenDetail } from "../../../sdk.js";
import { isActive } from "./authority.js";
import { descriptions } from "./components.js";
import { conditionHolds, noDice } from "./conditions.js";
import { fillText } from "./filling.js";

function varying(
  { viewer: { who }, subject: owner, details, brief }: View,
  usual: () => Markup | undefined,
): Markup | undefined {
  const holder = details.length ? writtenDetail(owner, details) : owner;
  const scene = { owner, room: who.outermost, player: who, thing: owner };
  const choices = holder && !brief && isActive(scene) ? descriptions.of(holder) : undefined;
  if (!choices) return usual();
  const chosen = choices.find((each) => !each.if || conditionHolds(each.if, scene, noDice));
  return chosen?.text === undefined ? usual() : fillText(chosen.text, scene);
}

/** The first of `descriptions` whose conditions hold takes the place of `description`. */
export const VARYING_DESCRIPTIONS: readonly Section[] = (["room", "thing", "detail"] as const).map((of) => ({
  of,
  name: "description",
  render: varying,
}));
