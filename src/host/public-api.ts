// What `import … from "ospec-mud"` gives, to a program and to a world's modules.
// Features get zod from their schema's kit instead, which keeps it out of start-up.
export { z } from "zod";
export * from "../api/index.js";
export { IMPORT_MAPPINGS, type ImportContext, type ImportMapping } from "../import-kit/index.js";
export type { Heard, JoinOptions, Player, Reply } from "./embedding/player.js";
export { type RunningWorld, type RunOptions, runWorld } from "./embedding/run-world.js";
export { type TestOptions, type TestResult, testTranscripts } from "./transcripts/test-file.js";
