import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Removed when the test ends. The shared helper imports the engine's sources, which these tests keep clear of. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "ospec-mud-released-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
