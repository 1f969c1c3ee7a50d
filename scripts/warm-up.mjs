// The build's last step: plays a moment in a new saved world, and keeps the code that V8 compiled for it.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CODE_CACHE, program, script } from "../dist/program.js";

const data = mkdtempSync(join(tmpdir(), "ospec-mud-build-"));
process.on("exit", () => {
  writeFileSync(CODE_CACHE, script.createCachedData());
  rmSync(data, { recursive: true, force: true });
});
await program.cli().main(["node", "ospec-mud", "play", "--areas", "areas", "--data", data]);
