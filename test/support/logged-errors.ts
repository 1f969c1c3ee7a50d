// An error that the engine logs fails the running test, unless that test has said that it expects it.
import { createInterface } from "node:readline";

let logged = [];
let expected = [];
const watched = new WeakSet();

/** The running test must log an error that matches, and may log any number of them. */
export const expectLoggedError = (pattern) => void expected.push(pattern);

/** Throws if what was logged since the last call is not what was expected. */
export function checkLoggedErrors() {
  const unexpected = logged.filter((entry) => !expected.some((pattern) => pattern.test(entry)));
  const missing = expected.filter((pattern) => !logged.some((entry) => pattern.test(entry)));
  logged = [];
  expected = [];
  if (unexpected.length)
    throw new Error(
      `An error was logged (if that is meant, call expectLoggedError):\n${unexpected.slice(0, 3).join("\n")}`,
    );
  if (missing.length) throw new Error(`No error like ${missing.join(" or ")} was logged.`);
}

const toConsole = { info() {}, warn: (_, message) => console.error(message), error() {} };

/** The same log, with its errors noted. */
export function watchLog(log = toConsole) {
  if (watched.has(log)) return log;
  const watching = {
    info: (...entry) => log.info(...entry),
    warn: (...entry) => log.warn(...entry),
    error(category, message, details) {
      logged.push(`[${category}] ${message} ${details?.error?.stack ?? details?.error ?? ""}`);
      log.error(category, message, details);
    },
  };
  watched.add(watching);
  return watching;
}

/** Notes the errors in what the built program wrote to its log. `play` marks no levels, so its warnings count too. */
export function scanLog(text) {
  for (const line of text.split("\n")) if (/^(?:\{"level":"error"|\[\w+\] )/.test(line)) logged.push(line);
}

export const watchStderr = (child) => void createInterface({ input: child.stderr }).on("line", scanLog);
