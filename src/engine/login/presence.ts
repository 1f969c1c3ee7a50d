// The turns that bring a character into the world and take it out again.
import { LAST_COMMAND } from "../../commands/dispatch.js";
import { fadedOut, loggedIn, loggedOut } from "../../commands/events.js";
import { showArrival } from "../../commands/travel.js";
import { type Moment, QUESTION } from "../../commands/turn.js";
import type { Refusal } from "../../validation/check.js";
import type { Entity } from "../../world/entity.js";
import { GUEST, NOTICES, ROLE } from "../../world/fields.js";
import { createPlayer, dissolve, findPlayer } from "../../world/players.js";
import { noteGuestAddress } from "../../world/quotas.js";
import type { Engine } from "../engine.js";
import { type Occupant, PlayerSeat } from "../player-seat.js";
import type { TurnResult } from "../runner.js";
import { SEAT } from "../seat.js";
import { subscriber } from "../subscriber.js";
import { findAccount, ROLES } from "./accounts.js";
import { type Admission, LOGIN_CHECKS } from "./methods.js";
import { forgetName, noteName } from "./spellings.js";

const RETRY_AFTER = 5000;

function vet(moment: Moment, admission: Admission, occupant: Occupant): Refusal | undefined {
  for (const check of moment.world.registry(LOGIN_CHECKS).all()) {
    const refusal = check.test(moment, admission, occupant.client);
    if (refusal) return refusal;
  }
  return admission.prepare?.(moment);
}

/** Runs a turn, and again every so often for as long as it cannot be saved. */
function persist(engine: Engine, work: (moment: Moment) => void, then?: () => void): void {
  engine.runner.run({
    work,
    done({ failure, followUps }) {
      engine.runner.followAll(followUps);
      if (failure?.cause === "not-saved") engine.clock.after(RETRY_AFTER, () => persist(engine, work, then));
      else then?.();
    },
  });
}

function takeSeat(moment: Moment, { name, role, guest }: Admission, occupant: Occupant): PlayerSeat {
  const { world } = moment;
  const player = findPlayer(world, name) ?? createPlayer(world, name, guest);
  const [previous, seat] = [player.get(SEAT), new PlayerSeat(player, occupant)];
  world.set(player, SEAT, seat);
  noteName(world, name);
  const granted = findAccount(world, name)?.role ?? role;
  world.set(player, ROLE, ROLES.indexOf(granted) > ROLES.indexOf(role) ? granted : role);
  world.set(player, QUESTION, undefined);
  world.set(player, LAST_COMMAND, undefined);
  if (guest) noteGuestAddress(player, subscriber(occupant.client.address));
  if (previous instanceof PlayerSeat) {
    moment.afterCommit(() =>
      previous.occupant.end("replaced", "Your character has been taken over by a newer connection."),
    );
  } else {
    if (!player.parkedIn || player.parkedIn.destroyed) world.move(player, world.startRoom);
    world.wake(player);
  }
  const turn = moment.as(player);
  const notices = player.get(NOTICES) ?? [];
  for (const notice of notices) turn.tell(notice);
  // Logging in must work while the world is read-only, so the notices are cleared in a turn of their own.
  if (notices.length)
    turn.defer(
      async () => {},
      () => world.set(player, NOTICES, undefined),
    );
  showArrival(turn);
  return seat;
}

/**
 * `done` gets the seat, unless the login was refused or undone. Listeners may write, so if the world is
 * read-only the login is tried again `unheard`, and they hear of it once they can.
 */
export function enter(
  engine: Engine,
  occupant: Occupant,
  admission: Admission,
  done: (seat: PlayerSeat | undefined, result: TurnResult) => void,
  unheard = false,
): void {
  let seat: PlayerSeat | undefined;
  let refusal: Refusal | undefined;
  let isArrival = false;
  const announce = (moment: Moment): void => {
    if (seat && isArrival && seat.who.get(SEAT) === seat) moment.emit(loggedIn, { actor: seat.who });
  };
  engine.runner.run({
    work(moment) {
      isArrival = !findPlayer(moment.world, admission.name)?.get(SEAT);
      refusal = vet(moment, admission, occupant);
      if (refusal) moment.world.journal.current.rollBack();
      seat = refusal ? undefined : takeSeat(moment, admission, occupant);
      if (!unheard) announce(moment);
    },
    done(result) {
      const failure = result.failure ?? refusal;
      if (failure?.cause === "not-saved" && !unheard) {
        enter(engine, occupant, admission, done, true);
        return;
      }
      if (!failure)
        engine.log.info("login", `${seat?.who.name} logged in.`, { address: occupant.client.address });
      done(failure ? undefined : seat, { ...result, failure });
      if (!failure && unheard) persist(engine, announce);
    },
  });
}

/** Parks the character, unless another connection has taken it over. If a listener gets in the way, it goes `unheard`. */
export function leave(engine: Engine, seat: PlayerSeat, unheard = false): void {
  const { who } = seat;
  let parked = false;
  engine.runner.run({
    mustRun: true,
    work(moment) {
      parked = who.get(SEAT) === seat;
      if (!parked) return;
      if (!unheard) moment.emit(fadedOut, { actor: who });
      moment.world.set(who, SEAT, undefined);
      moment.world.park(who);
    },
    done({ failure, followUps }) {
      engine.runner.followAll(followUps);
      if (failure && unheard) engine.clock.after(RETRY_AFTER, () => leave(engine, seat));
      else if (failure) leave(engine, seat, true);
      else if (parked) {
        engine.log.info("login", `${who.name} logged out.`);
        tidyAfter(engine, who);
      }
    },
  });
}

/** Tells listeners of a logout, and gives a guest's things back to the world. */
export function tidyAfter(engine: Engine, player: Entity): void {
  const whileAway = (work: (moment: Moment) => void, then?: () => void): void =>
    persist(
      engine,
      (moment) => (player.destroyed || engine.world.isOnline(player) ? undefined : work(moment)),
      then,
    );
  whileAway(
    (moment) => moment.emit(loggedOut, { actor: player, room: player.parkedIn ?? moment.world.startRoom }),
    () =>
      player.get(GUEST) &&
      whileAway(() => {
        dissolve(player);
        forgetName(engine.world, player.name);
      }),
  );
}
