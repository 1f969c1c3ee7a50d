import { existsSync } from "node:fs";
import { relative } from "node:path";
import { expect, test } from "vitest";
import { testTranscripts, transcriptFiles } from "../src/host/transcripts/test-file.js";
import { packageFile } from "../src/package-files.js";

const files = ["README.md", "docs", "areas", "examples"]
  .map(packageFile)
  .filter(existsSync)
  .flatMap(transcriptFiles);

// To accept a change: npm run build && node bin/ospec-mud.js test --update FILE
test.each(files.map((file) => [relative(packageFile(""), file), file]))(
  "the transcripts in %s play as written",
  async (_, file) => {
    const { passed, report } = await testTranscripts(file);
    expect(passed, report).toBe(true);
  },
);
