import { LAST_REFUSAL } from "../../actions/turn.js";
import { one, optional, quietly } from "../../parser/args.js";
import { type Command, defineCommand } from "../../parser/command.js";
import { MORE_MENU } from "../../parser/menu-hint.js";
import { isOneOf } from "../../text/vocabulary.js";
import { type Attempt, validate } from "../../validation/check.js";
import { hasKey, mightLock } from "../../validation/closures.js";
import { everythingSeen } from "../../world/sight.js";
import { type Locking, lock, unlock } from "../closures.js";

function wasFoundLocked({ actor, thing }: Attempt): boolean {
  const last = actor.get(LAST_REFUSAL);
  return last?.cause === "locked" && last.culprit === thing;
}

/** Whether it fits is the lock's secret, so this goes by what it is called. */
const holdsAKey = ({ actor }: Attempt): boolean =>
  everythingSeen(actor, actor).some(({ blueprint }) => blueprint.ids.some((id) => isOneOf(["key"], id)));

const verbFor = (action: Locking, summary: string): Command =>
  defineCommand({
    verb: action.name,
    summary,
    help: "A key that you carry is found without being named.",
    group: "Things",
    local: true,
    options: [quietly],
    menu: {
      checks: mightLock,
      under: (attempt) =>
        action === unlock && (wasFoundLocked(attempt) || holdsAKey(attempt)) ? undefined : MORE_MENU,
    },
    args: {
      thing: one(action.roles.thing, {
        exits: true,
        action,
        prefer: (attempt) => !validate(hasKey, attempt),
      }),
      key: optional(one(action.roles.key, { with: "thing" })),
    },
    natural: [
      `${action.name} {thing} with|using {key}`,
      ...(action === unlock ? ["use {key} on|in {thing}"] : []),
    ],
    action,
  });

export const lockVerb = verbFor(lock, "Lock a container or a door.");
export const unlockVerb = verbFor(unlock, "Unlock a container or a door.");
