import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limits only catch a hang: tests start real servers, which a busy machine makes slow.
  test: {
    chaiConfig: { truncateThreshold: 400 },
    // Many tests wait on a server or a browser, so no core need be kept free.
    maxWorkers: "100%",
    // Files share a worker's modules: loading the engine afresh for each would take a quarter of the run.
    isolate: false,
    // Node itself imports the source, through the hooks that `execArgv` registers. So `vi.mock` is not available.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: [
      `--import=${new URL("test/support/register-hooks.mjs", import.meta.url)}`,
      // Tests run most code only briefly, so V8's compiler spends more on inlining it than that saves.
      "--no-turbo-inlining",
      // Most tests make an engine and drop it. With these it dies young, and is never copied into the old heap.
      "--no-allocation-site-pretenuring",
      "--min-semi-space-size=64",
      "--max-semi-space-size=64",
    ],
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/global-setup.mjs"],
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 90_000,
    hookTimeout: 90_000,
  },
});
