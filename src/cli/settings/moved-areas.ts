// A world's default data folder is named after the path of its areas folder, so a move must not part them.
import { existsSync, readdirSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { stampOf, stampsIn } from "../../store/area-copies.js";
import { defaultDataFolder, isShipped, lockFolder, worldFile } from "../../store/data-folder.js";
import { attached, firstValue, tracelessMode } from "../../store/sqlite.js";
import { orUserError } from "../../user-error.js";

interface Save {
  readonly data: string;
  /** Where its areas folder was at the last start. */
  readonly areas: string;
  readonly stamps: readonly (readonly [name: string, stamp: string])[];
}

function readSave(data: string): Save | undefined {
  const file = worldFile(data);
  try {
    return attached(file, tracelessMode(file), (database) => {
      const areas = firstValue(database, "SELECT value FROM meta WHERE key = 'areas'");
      return typeof areas === "string" ? { data, areas, stamps: [...stampsIn(database)] } : undefined;
    });
  } catch {
    // Another world's damaged save must not keep this one from starting.
    return undefined;
  }
}

/** A stamp holds the time at which the file itself last changed, which moving its folder keeps and no copy does. */
const hasVeryFiles = ({ stamps }: Save, areas: string): boolean =>
  stamps.some(([name, stamp]) => stampOf(join(areas, name)) === stamp);

function hasLikeFiles({ stamps }: Save, areas: string): boolean {
  const names = stamps.map(([name]) => name).filter((name) => /\.ya?ml$/.test(name));
  return names.filter((name) => existsSync(join(areas, name))).length * 2 > names.length;
}

/** The saves beside `own` that their areas folders no longer lead to. */
function straySaves(own: string): Save[] {
  const parent = dirname(own);
  return (existsSync(parent) ? readdirSync(parent) : [])
    .filter((name) => name !== "shipped")
    .flatMap((name) => readSave(join(parent, name)) ?? [])
    .filter((save) => defaultDataFolder(save.areas) !== save.data || !hasVeryFiles(save, save.areas));
}

/** The default data folder for `areas`. If they have been moved, the save of their old place is renamed to it. */
export function findDataFolder(areas: string, report: (news: string) => void): string {
  const own = defaultDataFolder(areas);
  if (existsSync(own) || isShipped(areas)) return own;
  const strays = straySaves(own);
  const [moved, ...others] = strays.filter((save) => hasVeryFiles(save, areas));
  if (moved && !others.length) {
    const unlock = lockFolder(moved.data);
    // A server that was running when the areas moved still has it.
    if (!unlock) return moved.data;
    unlock();
    orUserError(`The world saved in ${moved.data} could not be moved to ${own}`, () =>
      renameSync(moved.data, own),
    );
    report(`These areas were in ${moved.areas}. Their saved world has followed them, to ${own}.`);
    return own;
  }
  for (const save of strays)
    if (hasVeryFiles(save, areas) || (!existsSync(save.areas) && hasLikeFiles(save, areas)))
      report(
        `No world is saved for these areas yet, but one is for areas like them that were in ${save.areas}. To go on with that one, add --data ${save.data}`,
      );
  return own;
}
