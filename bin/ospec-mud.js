#!/usr/bin/env node
import module from "node:module";

// Both apply only to what is loaded afterwards. Node 20 has no compile cache.
module.enableCompileCache?.();
process.setSourceMapsEnabled(true);

await module
  .createRequire(import.meta.url)("../dist/cli.cjs")
  .main(process.argv);
