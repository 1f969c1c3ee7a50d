#!/usr/bin/env node
import module from "node:module";

// Node 22 and later can keep compiled code between runs, so it must be switched on before the program loads.
module.enableCompileCache?.();
const { main } = await import("../dist/cli.js");
await main(process.argv);
