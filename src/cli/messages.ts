import type { Command } from "commander";
import { UserError } from "../user-error.js";

async function printMessages(dir: string | undefined, { missing }: { missing?: boolean }): Promise<void> {
  const { stringify } = await import("yaml");
  const { messagesOf } = await import("../host/wording/list.js");
  const { texts, failures } = await messagesOf(dir ?? (missing ? "." : undefined), missing === true);
  if (failures.length) throw new UserError(failures.join("\n"));
  process.stdout.write(stringify({ messages: texts }, { lineWidth: 0 }));
}

export function registerMessages(program: Command): void {
  program
    .command("messages")
    .description("print every text that players read, as YAML that an area file can hold")
    .argument("[dir]", "a world's folder, for its own wording and its modules' texts")
    .option("--missing", "only those that the world has not replaced")
    .action(printMessages);
}
