import { addPanel } from "#panel-kit";
import { openInventory } from "./panel/inventory.js";
import { openRoom } from "./panel/room.js";

addPanel({ id: "room", title: "Here", order: -10, place: "pinned", open: openRoom });
addPanel({ id: "inventory", title: "Carrying", order: 90, place: "pinned", open: openInventory });
