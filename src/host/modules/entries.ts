// The package's entries as a world's modules import them. They are always those of the running server.
import * as publicApi from "../public-api.js";
import * as unstableApi from "../unstable-api.js";

/** The main entry, in which reading a name that only the unstable entry has throws an error that says so. */
function mainEntry(): object {
  // Without `__esModule`, the compiled form of `import * as mud` would use a copy, which has no such getters.
  const entry = Object.defineProperty({ ...publicApi }, "__esModule", { value: true });
  for (const name of Object.keys(unstableApi).filter((each) => !(each in entry)))
    Object.defineProperty(entry, name, {
      get() {
        throw new Error(`"ospec-mud" does not export "${name}". Import it from "ospec-mud/unstable".`);
      },
    });
  return Object.freeze(entry);
}

/** What a module gets by importing `specifier`, if that names an entry of this package. */
export function packageEntry(specifier: string): object | undefined {
  if (specifier === "ospec-mud") return mainEntry();
  return specifier === "ospec-mud/unstable" ? unstableApi : undefined;
}
