import { byId } from "../../../panel-kit/dom.js";
import type { Player } from "../protocol.js";
import { says } from "./labels.js";

export type LinkState = "up" | "retrying" | "ended";

export function showLink(link: LinkState, player: Player | undefined): void {
  const texts = {
    up: player?.name ?? says.connected(),
    retrying: says.reconnecting(),
    ended: says.disconnected(),
  };
  const status = byId("status");
  if (status.textContent !== texts[link]) status.textContent = texts[link];
  document.body.dataset.link = link;
  byId("retry").hidden = link !== "ended";
}

/** `mayRegister` says that this world lets a guest make an account. */
export function showPlayer(player: Player | undefined, mayRegister: boolean): void {
  const reader = byId("reader");
  reader.hidden = !player;
  reader.ariaPressed = String(player?.screenReader);
  reader.dataset.command = `settings screen-reader ${player?.screenReader ? "off" : "on"}`;
  byId("keep").hidden = !(player?.guest && mayRegister);
  byId("panels").hidden = !player;
  document.body.classList.toggle("playing", player !== undefined);
  document.body.classList.toggle("no-colour", player?.colour === false);
  document.body.classList.toggle("screen-reader", player?.screenReader === true);
}
