// The turns that bring a character into the world and take it out again.

import { fadedOut, loggedIn, loggedOut } from "../../actions/events.js";
import { QUESTION, type TurnContext } from "../../actions/turn.js";
import { showArrival } from "../../commands/travel.js";
import { LAST_COMMAND } from "../../parser/carry-out.js";
import type { Refusal } from "../../validation/check.js";
import { findAccount, ROLES, setRole } from "../../world/accounts.js";
import type { Entity } from "../../world/entity.js";
import { GUEST, NOTICES } from "../../world/fields.js";
import { floorUnder } from "../../world/merge/settle.js";
import { createPlayer, dissolve, findPlayer } from "../../world/players.js";
import { noteGuestAddress } from "../../world/quotas.js";
import type { Engine } from "../engine.js";
import { PlayerRecipient, type SessionHandle } from "../player-recipient.js";
import { RECIPIENT } from "../recipient.js";
import { isNotSaved, type TurnResult } from "../runner.js";
import { subscriber } from "../subscriber.js";
import { says } from "./messages.js";
import { type Admission, LOGIN_CHECKS, LOGIN_HOOKS } from "./methods.js";
import { forgetName, noteName } from "./spellings.js";

const RETRY_AFTER = 5000;

function vet(ctx: TurnContext, admission: Admission, session: SessionHandle): Refusal | undefined {
  for (const check of ctx.world.registry(LOGIN_CHECKS).all()) {
    const refusal = check.test(ctx, admission, session.client);
    if (refusal) return refusal;
  }
  return admission.prepare?.(ctx);
}

/** Runs a turn, and again once the disk works if it cannot be saved. */
function retryUntilSaved(engine: Engine, work: (ctx: TurnContext) => void, then?: () => void): void {
  engine.runner.run({
    work,
    done(result) {
      engine.runner.followAll(result.followUps);
      if (isNotSaved(result)) engine.runner.postpone(() => retryUntilSaved(engine, work, then));
      else then?.();
    },
  });
}

function attach(ctx: TurnContext, admission: Admission, session: SessionHandle): PlayerRecipient {
  const { world } = ctx;
  const { name, role, guest } = admission;
  const isNew = !findPlayer(world, name);
  const player = findPlayer(world, name) ?? createPlayer(world, name, guest);
  const previous = player.get(RECIPIENT);
  const recipient = new PlayerRecipient(player, session);
  world.set(player, RECIPIENT, recipient);
  noteName(world, name);
  const granted = findAccount(world, name)?.role ?? role;
  setRole(player, ROLES.indexOf(granted) > ROLES.indexOf(role) ? granted : role);
  world.set(player, QUESTION, undefined);
  world.set(player, LAST_COMMAND, undefined);
  if (guest) noteGuestAddress(player, subscriber(session.client.address));
  if (previous instanceof PlayerRecipient) {
    ctx.afterCommit(() => previous.session.end("replaced", says.takenOver()));
  } else {
    if (!player.parkedIn || player.parkedIn.destroyed) world.move(player, world.startRoom);
    else if (player.parkedIn.isClone && !player.parkedIn.blueprint.enterable)
      world.move(player, floorUnder(player.parkedIn));
    for (const hook of world.registry(LOGIN_HOOKS).all())
      hook.beforeWaking(ctx, player, { ...admission, isNew });
    world.wake(player);
  }
  const turn = ctx.as(player);
  const notices = player.get(NOTICES) ?? [];
  for (const notice of notices) turn.tell(notice);
  // Logging in must work while the world is read-only, so the notices are cleared in a turn of their own.
  if (notices.length)
    turn.defer(
      async () => {},
      () => world.set(player, NOTICES, undefined),
    );
  showArrival(turn);
  return recipient;
}

/**
 * `done` gets the recipient, unless the login was refused or undone. Listeners may write, so if the world is
 * read-only the login is tried again `unheard`, and they hear of it once they can.
 */
export function enter(
  engine: Engine,
  session: SessionHandle,
  admission: Admission,
  done: (recipient: PlayerRecipient | undefined, result: TurnResult) => void,
  unheard = false,
): void {
  let recipient: PlayerRecipient | undefined;
  let refusal: Refusal | undefined;
  let isArrival = false;
  const announce = (ctx: TurnContext): void => {
    if (recipient && isArrival && recipient.who.get(RECIPIENT) === recipient)
      ctx.emit(loggedIn, { actor: recipient.who });
  };
  engine.runner.run({
    work(ctx) {
      isArrival = !findPlayer(ctx.world, admission.name)?.get(RECIPIENT);
      refusal = vet(ctx, admission, session);
      if (refusal) ctx.world.journal.current.rollBack();
      recipient = refusal ? undefined : attach(ctx, admission, session);
      if (!unheard) announce(ctx);
    },
    newcomer: () => recipient,
    done(result) {
      const failure = result.failure ?? refusal;
      if (failure?.cause === "not-saved" && !unheard) {
        enter(engine, session, admission, done, true);
        return;
      }
      if (!failure)
        engine.log.info("login", `${recipient?.who.name} logged in.`, { address: session.client.address });
      done(failure ? undefined : recipient, { ...result, failure });
      if (!failure && unheard) retryUntilSaved(engine, announce);
    },
  });
}

/** Parks the character, unless another connection has taken it over. If a listener gets in the way, it goes `unheard`. */
export function leave(engine: Engine, recipient: PlayerRecipient, unheard = false): void {
  const { who } = recipient;
  let parked = false;
  engine.runner.run({
    mustRun: true,
    work(ctx) {
      parked = who.get(RECIPIENT) === recipient;
      if (!parked) return;
      if (!unheard) ctx.emit(fadedOut, { actor: who });
      ctx.world.set(who, RECIPIENT, undefined);
      ctx.world.park(who);
    },
    done({ failure, followUps }) {
      engine.runner.followAll(followUps);
      if (failure && unheard) engine.clock.after(RETRY_AFTER, () => leave(engine, recipient));
      else if (failure) leave(engine, recipient, true);
      else if (parked) {
        engine.log.info("login", `${who.name} logged out.`);
        tidyAfter(engine, who);
      }
    },
  });
}

/** Tells listeners of a logout, and gives a guest's things back to the world. */
export function tidyAfter(engine: Engine, player: Entity): void {
  const whileAway = (work: (ctx: TurnContext) => void, then?: () => void): void =>
    retryUntilSaved(
      engine,
      (ctx) => (player.destroyed || engine.world.isOnline(player) ? undefined : work(ctx)),
      then,
    );
  whileAway(
    (ctx) => ctx.emit(loggedOut, { actor: player, room: player.parkedIn?.outermost ?? ctx.world.startRoom }),
    () =>
      player.get(GUEST) &&
      whileAway(() => {
        dissolve(player);
        forgetName(engine.world, player.name);
      }),
  );
}
