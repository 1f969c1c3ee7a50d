import { expect, test } from "vitest";
import released from "./commands.json";
import { commandsOf, runProgram } from "./inspect.mjs";

test("every released command takes the arguments, flags and choices that it took", () => {
  const today = commandsOf(".");
  const lacking = Object.entries(released.commands).flatMap(([command, facts]) =>
    facts.filter((fact) => !today[command]?.includes(fact)).map((fact) => `${command}: ${fact}`),
  );
  expect(lacking.join("\n")).toBe("");
});

test("--limit takes every released name", () => {
  const dashed = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const limits = released.limits.flatMap((name) => ["--limit", `${dashed(name)}=1000000`]);
  const { stdout } = runProgram(".", ["play", "--scratch", "--areas", "test/released/world", ...limits]);
  expect(stdout).toContain("The Hall");
});
