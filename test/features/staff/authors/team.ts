import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { workshopModule } from "../../../../src/host/building/module.js";
import { openWorld } from "../../../support/world.js";

export const TOWN = `start: square
steps:
  reward: [{ clone: sword }, { set: world.rewarded }]
rooms:
  square:
    title: The Square
    exits: { north: { to: vault, door: gate }, south: /swamp/edge, down: { to: vault, hidden: true } }
    details: { fountain: It is dry. }
    contents: [sword, keeper, { thing: chest, contents: [gem] }]
  vault:
    title: The Vault
    description: The word is swordfish.
    exits: { south: { to: square, door: gate } }
    contents: [gem]
doors:
  gate: { name: a gate, locked: true, key: gem }
things:
  sword: { name: a sword }
  gem: { name: a gem, hidden: true }
  keeper: { name: a keeper, living: true }
  chest: { name: a chest, container: { open: false } }
`;

export const SWAMP = `authors: [ada]
rooms:
  edge:
    title: The Edge
    exits: { north: /town/square, east: { to: hut, door: /town/gate }, south: hut }
    contents: [toad, sack, charm]
  hut: { title: The Hut, exits: { north: edge } }
things:
  toad: { name: a toad, living: true }
  sack: { name: a sack, container: true }
  charm: { name: a charm }
`;

export const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(".yaml"))
      .map((name) => [name.replaceAll("\\", "/"), readFileSync(join(folder, name), "latin1")]),
  );

/** Anyone may log in with any role, and edits are nevertheless saved. */
export async function openTeam(files = {}, options = {}) {
  const opened = openWorld({ "town.yaml": TOWN, "swamp.yaml": SWAMP, ...files }, options);
  opened.engine.install(workshopModule({ areas: opened.areas }));
  return { ...opened, files: () => filesIn(opened.areas), ada: await opened.author("ada") };
}
