import { expect, test } from "vitest";
import { harass, hostileArea, sink } from "../support/hostile.mjs";
import { nodeOptions, startServer } from "../support/server.js";
import { folderOf } from "../support/world.js";

test.each([1, 2])(
  "hostile but legal play neither crashes a small server nor logs an error (seed %i)",
  async (seed) => {
    const args = [
      "--areas",
      folderOf({ "lab.yaml": hostileArea(seed) }),
      "--data",
      folderOf(),
      "--no-rate-limit",
    ];
    const options = { env: { ...process.env, NODE_OPTIONS: nodeOptions("--max-old-space-size=512") } };
    const server = await startServer([...args, "--max-waiting-output", "500000"], options);
    const bystander = await server.login("guest Ada");
    await harass(
      (line) => sink(server.port, line),
      seed,
      4,
      (answered) => answered >= 80,
    );
    expect(await bystander.send("look me")).toContain("You are Ada.");
    await server.stop("SIGKILL");
    const again = await startServer(args, options);
    expect((await again.login("guest Bob")).arrival).toContain("The Porch");
    expect(server.stderr + again.stderr).not.toContain('"level":"error"');
  },
);
