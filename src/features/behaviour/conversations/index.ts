import { advice, defineModule, excerpt, fold, INTERPRETERS, markAnswered } from "../../../sdk.js";
import { askAbout } from "../characters/index.js";
import { defineRuleAction, RULE_ACTIONS } from "../rules/index.js";
import { answerChoice, answerVerb, partAnswers, wholeAnswers } from "./commands.js";
import { conversationKey } from "./components.js";
import { beginConversation, isBetweenLines } from "./talk.js";

const converse = defineRuleAction({
  key: "converse",
  schema: ({ word }) => word.describe("Begins the owner's conversation with the player, at this line."),
  read(written, rule, { location }) {
    const line = fold(written);
    rule.needs("player", location);
    rule.notes.push({
      kind: "added",
      location,
      faultIn(_, owner) {
        const names = ((owner && conversationKey.of(owner)) ?? []).flatMap(({ name }) => name ?? []);
        return owner && !names.includes(line)
          ? `The conversation of ${owner.path} has no line "${excerpt(line)}".${advice(line, names)}`
          : undefined;
      },
    });
    return [{ line }];
  },
  perform(ctx, { line }, { player, owner }) {
    // Within a line it is `goto` that leads on, and this step could begin that same line without end.
    if (player && !isBetweenLines(player)) beginConversation(ctx, player, owner, line);
  },
});

/** Trees of lines and numbered choices. */
export const conversationsFeature = defineModule({
  name: "conversations",
  requires: ["characters", "rules"],
  components: [conversationKey],
  actions: [answerChoice],
  verbs: [answerVerb],
  setup(api) {
    api.add(RULE_ACTIONS, converse);
    api.add(INTERPRETERS, wholeAnswers, 2);
    api.add(INTERPRETERS, partAnswers, 2);
    api.on(askAbout.report, (ctx, { actor, thing, topic }) => {
      const isForTopics = topic !== "" && thing.blueprint.topics !== undefined;
      if (!isForTopics && beginConversation(ctx, actor, thing)) markAnswered(actor);
    });
  },
});

export { answerChoice } from "./commands.js";
export { beginConversation } from "./talk.js";
