import { addLabels, defineModule, FEEDS } from "../../../sdk.js";
import { channelFeed } from "./channels.js";
import { inventoryFeed } from "./inventory.js";
import { itemsFeed } from "./items.js";
import { LABELS } from "./labels.js";
import { roomFeed } from "./room.js";
import { thingsFeed } from "./things.js";

/** Structured data for clients, over GMCP or the web. */
export const feedsFeature = defineModule({
  name: "feeds",
  requires: ["equipment", "food"],
  worksWithout: ["equipment", "food"],
  setup(api) {
    addLabels(api, LABELS);
    for (const feed of [roomFeed, thingsFeed, itemsFeed, inventoryFeed, channelFeed]) api.add(FEEDS, feed);
  },
});

export type { CarriedThing, ChannelText, InventoryTree, Item, NearbyThing } from "./feed-messages.js";
