// A build of the released commit, to measure today's against.
import { execFileSync, execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { temporaryFolder } from "./worlds.mjs";

const RELEASE = "b251d7e";

/** Installing also builds, with the dependencies that the release had. */
function buildRelease() {
  const folder = temporaryFolder();
  const repository = fileURLToPath(new URL("../..", import.meta.url));
  execFileSync("git", ["clone", "--quiet", "--shared", "--no-checkout", repository, folder]);
  execFileSync("git", ["checkout", "--quiet", RELEASE], { cwd: folder });
  execSync("npm ci --include=dev --loglevel=error", { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  return folder;
}

/** The path of its program. BENCH_RELEASE names a checkout that is already built. */
export function releasedProgram() {
  const folder = resolve(process.env.BENCH_RELEASE ?? buildRelease());
  if (!existsSync(join(folder, "dist/index.js")))
    throw new Error(`${folder} is not a built checkout of ${RELEASE}.`);
  return join(folder, "bin/ospec-mud.js");
}
