import { FEEDS } from "../../commands/feed.js";
import { defineModule } from "../../commands/module.js";
import { settings } from "../../commands/verbs/settings.js";
import { channelFeed } from "./channels.js";
import { inventoryFeed } from "./inventory.js";
import { itemsFeed } from "./items.js";
import { roomFeed } from "./room.js";

/** What fits the game to a player's client: the feeds of data, and the settings. */
export const clientsModule = defineModule({
  name: "clients",
  setup(api) {
    api.verb(settings);
    for (const feed of [roomFeed, itemsFeed, inventoryFeed, channelFeed]) api.add(FEEDS, feed);
  },
});
