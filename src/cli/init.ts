import type { Command } from "commander";

async function init(dir: string): Promise<void> {
  const { createWorld } = await import("./starter-world.js");
  const file = createWorld(dir);
  const shown = /^[\w./\\:-]+$/.test(dir) ? dir : JSON.stringify(dir);
  process.stdout.write(`Started a world in ${file}.

  ospec-mud play --areas ${shown} --builder --watch   plays it, and follows your edits
  ospec-mud check ${shown}                            checks it
`);
}

export function registerInit(program: Command): void {
  program
    .command("init")
    .description("start a new world that plays at once")
    .argument("[dir]", "a new or empty folder", ".")
    .action(init);
}
