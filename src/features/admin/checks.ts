// The one wording of each refusal that concerns running a server.
import { excerpt, type Refusal, refusal } from "../../sdk.js";

export const banned = (reason: string): Refusal =>
  refusal("banned", `You are banned from this world${reason ? `: ${reason}` : "."}`);

export const notOnline = (name: string): Refusal =>
  refusal("not-online", `No one called ${excerpt(name)} is connected.`);

export const notBannable = (target: string): Refusal =>
  refusal("bad-ban", `"${excerpt(target)}" is not a name, an address or a range such as 192.0.2.0/24.`);

export const notBanned = (target: string): Refusal =>
  refusal("not-banned", `There is no ban on ${excerpt(target)}.`);

export const noShutdown = (): Refusal => refusal("no-shutdown", "No shutdown is coming.");

export const tooLongAWait = (most: number): Refusal =>
  refusal("long-wait", `A shutdown can be at most ${most} seconds away.`);

export const badRoute = (why: string): Refusal => refusal("bad-route", why);

export const noRoute = (category: string): Refusal =>
  refusal("no-route", `No such route for ${excerpt(category)} was made in the game. "log" lists the routes.`);
