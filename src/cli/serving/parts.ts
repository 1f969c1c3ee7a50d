import { monitoringPart } from "./monitoring.js";
import type { ServePart } from "./part.js";
import { socketsPart } from "./sockets.js";
import { telnetPart } from "./telnet.js";
import { webPart } from "./web.js";

/** In the order in which they start. */
export const PARTS: readonly ServePart[] = [socketsPart, telnetPart, webPart, monitoringPart];
