import { labelled,  addPanel } from "#panel-kit";
import { openInventory } from "./panel/inventory.js";
import { openRoom } from "./panel/room.js";
import { LABELS } from "./labels.js";

const says = labelled(LABELS);

addPanel({ id: "room", title: says.roomTitle, order: -10, place: "pinned", open: openRoom });
addPanel({ id: "inventory", title: says.inventoryTitle, order: 90, place: "pinned", open: openInventory });
