import { flag, optional, wholeNumber } from "../../commands/args.js";
import { type Command, defineCommand } from "../../commands/command.js";
import type { ModuleApi } from "../../commands/module.js";
import { spellDuration } from "../../text/durations.js";
import { noShutdown, tooLongAWait } from "../../validation/admin.js";
import type { Engine } from "../engine.js";
import { ADMIN, announced } from "./verbs.js";

export const FAREWELL = "The server is shutting down.";
export const LONGEST_WARNING = 86_400;
/** Seconds before the end at which players are told again. */
const REMINDERS = [3600, 600, 60, 10];

export const shutdownWarning = (seconds: number): string =>
  `The server will shut down in ${spellDuration(seconds >= 120 ? Math.round(seconds / 60) * 60 : seconds)}.`;

export function shutdownVerb(engine: Engine, api: ModuleApi): Command {
  const { world, clock, log } = engine;
  let timers: (() => void)[] = [];
  const callOff = (): void => {
    for (const cancel of timers.splice(0)) cancel();
  };
  const countDown = (seconds: number): void => {
    callOff();
    const stop = (): void => void engine.stop(FAREWELL);
    timers = REMINDERS.filter((left) => left < seconds).map((left) =>
      api.after((seconds - left) * 1000, (moment) =>
        moment.emit(announced, { world, words: shutdownWarning(left) }),
      ),
    );
    if (seconds) timers.push(clock.after(seconds * 1000, stop));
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
          words: cancel ? "The shutdown has been called off." : shutdownWarning(seconds),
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
