import type { Entity } from "../../../sdk.js";
import { onlyWithKeys } from "../../../sdk.js";
import type { AwakeArea, Routine } from "../active-areas/index.js";
import { tryRule } from "./rules.js";

function tickAfter(delay: number, owner: Entity, index: number, area: AwakeArea): void {
  area.setTimer(`rule ${owner.id} ${index}`, delay, (ctx) => {
    const rule = owner.blueprint.rules?.[index];
    if (!rule?.every || !area.holds(owner)) return;
    tickAfter(rule.every * 1000, owner, index, area);
    const room = owner.outermost;
    const isMeant = (who: Entity): boolean =>
      who !== owner && (rule.by === "anyone" || who.isPlayer === (rule.by === "players"));
    for (const player of rule.by ? [...room.occupants].filter(isMeant) : [undefined])
      tryRule(ctx, rule, { owner, room, player });
  });
}

/** Runs the rules that are `on: timer`. */
export const timedRules: Routine = {
  name: "rules",
  isFor: onlyWithKeys(["rules"], ({ rules }) => rules?.some(({ every }) => every !== undefined) ?? false),
  start(_, owner, area) {
    owner.blueprint.rules?.forEach(({ every }, index) => {
      if (every && !area.hasTimer(`rule ${owner.id} ${index}`)) tickAfter(every * 1000, owner, index, area);
    });
  },
};
