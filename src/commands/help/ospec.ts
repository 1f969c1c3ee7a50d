import { propertiesIn } from "../../ospec/properties.js";
import { styled } from "../../text/markup.js";
import type { World } from "../../world/world.js";
import type { Topic } from "./pages.js";

const OSPEC = `An ospec names things. A plain name is one: "look apple".
A dot goes inside, or into a detail: "look bag.apple.sticker". "me.**.coin" goes to any depth.
Start from "here" for the room, or "me" for what you carry: "drop me.bag.apple".
Commas and brackets name several: "get bag.(apple,pear)", "drop all except (torch,key)".
Pick one of many with "second plum", "plum 2" or "2.plum", and all of them with "all plum".
Say what a thing is like: "drop lit torch", "close all open things", "buy cheapest sword", "get last coin". "count" says how many.
Square brackets say the same and more: "torch[lit]", "all[weight > 2 and not worn]", "sword[by cost][1]", "coin[2..4]", "all[random]". "explain cheapest sword" shows the ospec behind such words.
"let loot = corpse.all" keeps a name for later, as in "sell $loot".
Your prompt shows your context, which is where names are looked for first. Looking at something moves the context there, and a name that is not found there is looked for further back. "look" alone resets it.
"help properties" explains the words that can go in square brackets:`;

/** Their text is made when it is read, so that it has the properties of modules too. */
export const ospecTopics = (world: World): Topic[] => [
  {
    name: "ospec",
    get text() {
      const names = propertiesIn(world).map(({ name }) => name);
      return `${OSPEC} ${names.sort().join(", ")}.`;
    },
  },
  {
    name: "properties",
    aliases: ["selectors"],
    get text() {
      const lines = propertiesIn(world).map(({ name, summary, words = {} }) => {
        const others = Object.values<readonly string[]>({ ...words })
          .flat()
          .filter((word) => word !== name);
        return `${styled("code", name)}: ${summary}${others.length ? ` (${others.join(", ")})` : ""}`;
      });
      return lines.sort().join("\n");
    },
  },
];
