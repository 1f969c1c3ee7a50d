// Preloaded into the program: sends it SIGKILL just before its Nth rename onto a path that matches. KILL_AT is "N PATTERN".
const fs = require("node:fs");

const [count, pattern] = process.env.KILL_AT.split(" ");
const rename = fs.renameSync;
let seen = 0;
fs.renameSync = (from, to) => {
  if (new RegExp(pattern).test(to) && ++seen === Number(count)) process.kill(process.pid, "SIGKILL");
  rename(from, to);
};
require("node:module").syncBuiltinESMExports();
