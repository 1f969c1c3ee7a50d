import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limits only catch a hang: tests start real servers, which a busy machine makes slow.
  test: {
    chaiConfig: { truncateThreshold: 400 },
    // Many tests wait on a server or a browser, so no core need be kept free.
    maxWorkers: "100%",
    // Files share a worker's modules: loading the engine afresh for each would take a quarter of the run.
    isolate: false,
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 90_000,
    hookTimeout: 90_000,
  },
});
