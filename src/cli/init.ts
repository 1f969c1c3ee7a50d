import type { Command } from "commander";

async function init(dir: string, { template }: { template: string }): Promise<void> {
  const { createProject } = await import("./starter-world.js");
  const { area, kept } = createProject(dir, template);
  const shown = /^[\w./\\:-]+$/.test(dir) ? dir : JSON.stringify(dir);
  const note = kept.length ? `\nThese were there already, and are as they were: ${kept.join(", ")}.` : "";
  process.stdout.write(`Started a world in ${area}.${note}

  ospec-mud play --areas ${shown} --builder --watch   plays it, and follows your edits
  ospec-mud check ${shown}                            checks it
  cd ${shown} && npm test                             checks it, and plays its transcripts
`);
}

export function registerInit(program: Command): void {
  program
    .command("init")
    .description("start a project: a world that plays at once, a module and a test")
    .argument("[dir]", "a new or empty folder", ".")
    .option("--template <name>", "the world to start from", "village")
    .action(init);
}
