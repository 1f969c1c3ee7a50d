import {
  type Command,
  defineCommand,
  flag,
  type ModuleApi,
  optional,
  SERVER,
  spellDuration,
  wholeNumber,
} from "../../../sdk.js";
import { noShutdown, tooLongAWait } from "./checks.js";
import { says } from "./messages.js";
import { ADMIN, announced } from "./verbs.js";

export const LONGEST_WARNING = 86_400;
/** Seconds before the end at which players are told again. */
const REMINDERS = [3600, 600, 60, 10];

export const shutdownWarning = (seconds: number): string =>
  says.shutdownWarning({ time: spellDuration(seconds >= 120 ? Math.round(seconds / 60) * 60 : seconds) });

export function shutdownVerb(api: ModuleApi): Command {
  const { world, log } = api;
  let timers: (() => void)[] = [];
  const callOff = (): void => {
    for (const cancel of timers.splice(0)) cancel();
  };
  const countDown = (seconds: number): void => {
    callOff();
    const stop = (): void => world.registry(SERVER).all()[0]?.stop(says.farewell());
    timers = REMINDERS.filter((left) => left < seconds).map((left) =>
      api.after((seconds - left) * 1000, (ctx) =>
        ctx.emit(announced, { world, words: shutdownWarning(left) }),
      ),
    );
    if (seconds) timers.push(api.after(seconds * 1000, (ctx) => ctx.afterCommit(stop)));
    else stop();
  };
  api.onUnload(callOff);
  return defineCommand({
    verb: "shutdown",
    summary: "Stop the server, at once or after so many seconds of warning.",
    ...ADMIN,
    unrepeatable: true,
    options: [flag("cancel", "call off a shutdown that is coming")],
    args: { seconds: optional(wholeNumber()) },
    perform(turn, { seconds = 0, cancel }) {
      if (cancel && !timers.length) return noShutdown();
      if (seconds > LONGEST_WARNING) return tooLongAWait(LONGEST_WARNING);
      if (cancel || seconds)
        turn.emit(announced, {
          world,
          words: cancel ? says.shutdownCalledOff() : shutdownWarning(seconds),
        });
      return turn.afterCommit(() => {
        log.warn("admin", `${turn.actor.name} ${cancel ? "called off the" : "ordered a"} shutdown.`, {
          seconds,
        });
        if (cancel) callOff();
        else countDown(seconds);
      });
    },
  });
}
