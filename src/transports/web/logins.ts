import { defineModule } from "../../commands/module.js";
import { LOGIN_CHECKS, LOGIN_METHODS } from "../../engine/login/methods.js";
import { refusal } from "../../validation/check.js";
import { findPlayer } from "../../world/players.js";
import type { World } from "../../world/world.js";
import type { LoginWay } from "./protocol.js";
import { WebSession } from "./session.js";

/** The ways to log in, from which the page makes its form. */
export const loginWays = (world: World): LoginWay[] =>
  world
    .registry(LOGIN_METHODS)
    .all()
    .filter(({ summary }) => summary)
    .map(({ word, summary, parts }) => ({
      word,
      summary,
      parts: parts.map(({ prompt, secret }) => ({ prompt, secret })),
    }));

/** A forgotten tab that wakes up must not take a character from the client in which it is being played. */
export const webModule = defineModule({
  name: "web",
  setup(api) {
    api.add(LOGIN_CHECKS, {
      name: "automatic-login",
      test({ world }, { name }, client) {
        const player = client instanceof WebSession && client.automatic && findPlayer(world, name);
        return player && world.isOnline(player)
          ? refusal("playing-elsewhere", `${player.name} is being played from another connection.`)
          : undefined;
      },
    });
  },
});
