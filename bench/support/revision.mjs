// A build of another revision, to measure today's against.
import { execFileSync, execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { temporaryFolder } from "./worlds.mjs";

const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));

/** Installing also builds, with the dependencies that the revision had. */
function build(revision) {
  const name = ["rev-parse", "--verify", `${revision}^{commit}`];
  const commit = execFileSync("git", name, { cwd: REPOSITORY, encoding: "utf8" }).trim();
  const folder = temporaryFolder();
  execFileSync("git", ["clone", "--quiet", "--shared", "--no-checkout", REPOSITORY, folder]);
  execFileSync("git", ["checkout", "--quiet", commit], { cwd: folder });
  execSync("npm ci --include=dev --loglevel=error", { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  return folder;
}

/** The path of the program that BENCH_AGAINST names: a git revision, or a checkout that is already built. */
export function otherProgram() {
  const against = process.env.BENCH_AGAINST ?? "HEAD";
  const folder = existsSync(join(against, "dist/index.js")) ? resolve(against) : build(against);
  return join(folder, "bin/ospec-mud.js");
}
