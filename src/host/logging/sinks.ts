import { openSync } from "node:fs";
import type { Log, LogMethod } from "../../actions/services.js";
import { cleanLines } from "../../text/markup.js";
import { writing } from "../../user-error.js";

export const LEVELS = ["info", "warn", "error"] as const;
export type Level = (typeof LEVELS)[number];

/** Lines that a full disk or a stopped reader has not taken are dropped past this. */
const MAX_WAITING_BYTES = 4 * 2 ** 20;

export const logOf = (methodFor: (level: Level) => LogMethod): Log => ({
  info: methodFor("info"),
  warn: methodFor("warn"),
  error: methodFor("error"),
});

/** An entry's plain details as ` key=value`, with an error's message but not its stack. */
export const summarise = (details: Record<string, unknown> = {}): string =>
  Object.entries(details)
    .map(([key, value]) => [key, value instanceof Error ? value.message : value])
    .filter(([, value]) => value !== undefined && value !== "" && typeof value !== "object")
    .map(([key, value]) => ` ${key}=${String(value)}`)
    .join("");

/** Lines on stderr, for a person at a terminal. */
export const plainLog = (least: Level): Log =>
  logOf((level) => (category, message, details) => {
    if (LEVELS.indexOf(level) < LEVELS.indexOf(least)) return;
    const frames = details?.error instanceof Error ? (details.error.stack?.match(/\n +at .*/g) ?? []) : [];
    console.error(cleanLines(`[${category}] ${message}${summarise(details)}${frames.join("")}`));
  });

/** One JSON object a line, on stderr or added to a file. Writing never holds up a turn. */
export async function jsonLog(least: Level, file?: string): Promise<Log> {
  const { default: pino } = await import("pino");
  const destination = pino.destination({
    dest: file ? writing(`The log file ${file}`, () => openSync(file, "a", 0o600)) : 2,
    sync: false,
    maxLength: MAX_WAITING_BYTES,
  });
  // There is nowhere left to report a failure to log, and it must not stop the world.
  destination.on("error", () => {});
  const logger = pino(
    {
      level: least,
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { error: pino.stdSerializers.err },
      formatters: { level: (level) => ({ level }) },
    },
    destination,
  );
  return logOf((level) => (category, message, details) => logger[level]({ category, ...details }, message));
}
