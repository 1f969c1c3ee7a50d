// Runs once, before any test. The environment that it leaves is that of every program that a test starts.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import module from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const file = (path) => fileURLToPath(new URL(path, import.meta.url));

export function setup() {
  // With this set, Node parses every root certificate at each start. The tests trust only certificates of their own.
  delete process.env.NODE_EXTRA_CA_CERTS;
  if (module.enableCompileCache) return undefined;

  const folder = mkdtempSync(join(tmpdir(), "ospec-mud-test-"));
  process.env.CODE_CACHE = folder;
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --require ${JSON.stringify(file("code-cache.cjs"))}`;
  const world = ["--areas", file("../fixtures/yard"), "--data", join(folder, "data")];
  execFileSync(process.execPath, [file("../../bin/ospec-mud.js"), "play", ...world], {
    input: "get pear\nnorth\n",
    env: { ...process.env, CODE_CACHE_FILL: "true" },
  });
  return () => rmSync(folder, { recursive: true });
}
