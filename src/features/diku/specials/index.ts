import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule } from "../../../sdk.js";
import { TACTICS } from "../../adventure/combat/index.js";
import { ROUTINES } from "../../behaviour/active-areas/index.js";
import { admission, admitsKey } from "./admission.js";
import { alliesKey, callAllies, daresKey, tooStrong } from "./allies.js";
import {
  deadlyKey,
  dumpKey,
  enemiesKey,
  guardsKey,
  habitsKey,
  patrolKey,
  powersKey,
  tendsKey,
} from "./components.js";
import { barredWay } from "./guarding.js";
import { habitRoutine, usePower } from "./habits.js";
import { specialsMapping } from "./import.js";
import { flagsMapping } from "./import-flags.js";
import { patrolRoutine } from "./patrol.js";
import { addPets } from "./pets.js";
import { addRooms } from "./rooms.js";

/** Guards, thieves, scavengers, pets, death traps and the other standard behaviours of a Diku world. */
export const specialsFeature = defineModule({
  name: "specials",
  requires: [
    "active-areas",
    "characters",
    "combat",
    "effects",
    "following",
    "magic",
    "money",
    "ruleset",
    "shops",
    "stealth",
    "vitals",
    "weather",
  ],
  components: [
    habitsKey,
    enemiesKey,
    powersKey,
    tendsKey,
    guardsKey,
    patrolKey,
    deadlyKey,
    dumpKey,
    alliesKey,
    daresKey,
    admitsKey,
  ],
  setup(api) {
    api.add(ROUTINES, habitRoutine);
    api.add(ROUTINES, patrolRoutine);
    api.add(TACTICS, usePower);
    api.add(TACTICS, callAllies);
    for (const guard of [barredWay, tooStrong, admission]) api.guard(guard);
    addPets(api);
    addRooms(api);
    api.add(IMPORT_MAPPINGS, specialsMapping);
    api.add(IMPORT_MAPPINGS, flagsMapping);
  },
});
