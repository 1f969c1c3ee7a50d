// All that a panel may import: a feature's as `#panel-kit`, and a module's as `ospec-mud/panel`.
// It runs in the browser, so it is no part of the SDK.
export type * from "../commands/feed-messages.js";
export type { Menu, MenuItem } from "../commands/menu/messages.js";
export { authored, capitalise, plain, spans } from "../text/markup.js";
export { fullDirection, oppositeOf } from "../world/directions.js";
export { type Point, walkByArrows } from "./arrows.js";
export { button, commandButton, draftButton, menuButton, thingButton } from "./buttons.js";
export { type Child, draw, make, refill, setAttributes, spelled } from "./dom.js";
export { type Label, labelAt, labelled, locale } from "./labels.js";
export { addPanel, type PanelFrame, type PanelView, type Reply, type Server } from "./registry.js";
export { serverTime } from "./server-time.js";
export { keep, recall } from "./storage.js";
