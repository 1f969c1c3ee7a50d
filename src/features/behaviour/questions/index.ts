import {
  defineModule,
  INTERPRETERS,
  isRefusal,
  LOGIN_HOOKS,
  LOGIN_METHODS,
  type LoginMethod,
  loggedIn,
  loggedOut,
  PLAYER_DATA,
  redefined,
  SECTIONS,
  type World,
} from "../../../sdk.js";
import { ANSWERS, nextQuestion, takeDefaults } from "./answers.js";
import { askingControls, askingMode, enterIfDone } from "./asking.js";
import { hasQuestions, questionsKey } from "./components.js";
import { refuse, says } from "./messages.js";
import { closeWaitingRoom, noExitsLine, putInWaitingRoom } from "./waiting-room.js";

/** Logs in as a guest who is asked the questions. It is offered only where guests are. */
function newcomerLogin(world: World): LoginMethod {
  const guest = (): LoginMethod | undefined => world.registry(LOGIN_METHODS).get("guest");
  return {
    word: "newcomer",
    get summary() {
      return guest() ? says.toVisit() : "";
    },
    get parts() {
      return guest()?.parts ?? [];
    },
    async attempt(values, client) {
      const verdict = (await guest()?.attempt(values, client)) ?? refuse.noGuestsToAsk();
      return isRefusal(verdict) ? verdict : { ...verdict, isAsked: true };
    },
  };
}

/** What a new character is asked before it enters the world. */
export const questionsFeature = defineModule({
  name: "questions",
  requires: ["rules"],
  components: [questionsKey],
  setup(api) {
    const { world } = api;
    const onlyWithQuestions = <T extends object>(hook: T): T =>
      Object.assign(hook, { isNeeded: hasQuestions });
    api.add(LOGIN_HOOKS, {
      name: "questions",
      isNeeded: hasQuestions,
      beforeWaking(_, player, { isNew, guest, isAsked = !guest }) {
        if (isNew) world.set(player, ANSWERS, []);
        if (!isAsked) takeDefaults(player);
        if (nextQuestion(player)) putInWaitingRoom(player);
      },
    });
    api.add(LOGIN_METHODS, onlyWithQuestions(newcomerLogin(world)), -1);
    api.add(INTERPRETERS, askingMode);
    api.add(INTERPRETERS, askingControls, 1);
    api.add(SECTIONS, onlyWithQuestions({ ...noExitsLine }), 1);
    // After the listeners that give a character what all start with, such as coins.
    api.on(loggedIn, (ctx, { actor }) => void enterIfDone(ctx.as(actor)), -1);
    api.on(loggedOut, (ctx, { actor }) => closeWaitingRoom(actor, ctx), -1);
    api.on(redefined, (ctx) => {
      for (const user of world.users()) if (user.get(ANSWERS)) enterIfDone(ctx.as(user));
    });
    api.add(PLAYER_DATA, { name: "questions", remove: (player) => closeWaitingRoom(player) });
  },
});

export { isBeingMade } from "./answers.js";
