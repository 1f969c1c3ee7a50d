// Preloaded into the programs that tests start, where Node has no compile cache of its own. Compiling the bundle is a
// quarter of a start, and the tests make some 200. V8 would trust a stale cache, so `global-setup.mjs` makes one for each run.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const Module = require("node:module");
const { basename, dirname, join } = require("node:path");
const { Script } = require("node:vm");

const DIST = join(__dirname, "../../dist");
const { CODE_CACHE, CODE_CACHE_FILL } = process.env;
const compile = Module.prototype._compile;
const scripts = new Map();

// By the exit, the functions that were called have been compiled too.
if (CODE_CACHE_FILL)
  process.on("exit", () => {
    for (const [cache, script] of scripts) writeFileSync(cache, script.createCachedData());
  });

Module.prototype._compile = function (source, filename, ...rest) {
  const cache = join(CODE_CACHE, basename(filename));
  if (dirname(filename) !== DIST || !(CODE_CACHE_FILL || existsSync(cache)))
    return compile.call(this, source, filename, ...rest);
  const script = new Script(`(function (exports, require, module, __filename, __dirname) {\n${source}\n})`, {
    filename,
    lineOffset: -1,
    cachedData: CODE_CACHE_FILL ? undefined : readFileSync(cache),
  });
  scripts.set(cache, script);
  this.compiled = script.runInThisContext();
  // Node still supplies `require` and reads the source map, for this stand-in of the same name.
  const standIn = `module.compiled.apply(this, arguments);\n//# sourceMappingURL=${basename(filename)}.map`;
  return compile.call(this, standIn, filename, ...rest);
};
