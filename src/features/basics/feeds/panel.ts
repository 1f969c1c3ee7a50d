import { addPanel, labelled } from "#panel-kit";
import { LABELS } from "./labels.js";
import { openInventory } from "./panel/inventory.js";
import { openRoom } from "./panel/room.js";

const says = labelled(LABELS);

addPanel({ id: "room", title: says.roomTitle, order: -10, place: "pinned", open: openRoom });
addPanel({ id: "inventory", title: says.inventoryTitle, order: 90, place: "pinned", open: openInventory });
