import {
  type AreaReader,
  advice,
  cachedBy,
  type Definitions,
  defineComponent,
  excerpt,
  fold,
  type World,
} from "../../../sdk.js";
import {
  type BranchInput,
  checkAreaRules,
  noteFlagsSet,
  noteRulesWithin,
  type Rule,
  readBranch,
  ruleSchemas,
} from "../rules/index.js";

export const LONGEST_ANSWER = 60;

export interface Choice extends Rule {
  readonly key: string;
}

/** Without `choices`, it is answered in the player's own words. */
export interface Question extends Rule {
  /** The player's flag that keeps the answer. */
  readonly name: string;
  readonly choices?: readonly Choice[];
  readonly default: string;
}

interface QuestionInput extends BranchInput {
  choices?: Record<string, string | BranchInput>;
  default?: string;
}

function readChoices(reader: AreaReader, choices: NonNullable<QuestionInput["choices"]>): Choice[] {
  return reader.entries(choices).map(([key, input]) => {
    if (typeof input !== "string") return readBranch(reader, input, true, { key: fold(key) });
    return { ...readBranch(reader, {}, true, { key: fold(key) }), text: input };
  });
}

function readQuestion(reader: AreaReader, all: object, key: string, input: QuestionInput): Question {
  const name = fold(key);
  const place = reader.keyAt(all, key);
  const choices = input.choices && readChoices(reader, input.choices);
  const keys = choices?.map((choice) => choice.key);
  const usual = keys ? fold(input.default ?? keys[0] ?? "") : (input.default ?? "");
  if (!usual)
    reader.error(place, 'A question needs "choices", or else a "default" for those who are not asked.');
  else if (keys && !keys.includes(usual))
    reader.error(
      reader.valueAt(input, "default"),
      `There is no choice "${excerpt(usual)}".${advice(usual, keys)}`,
    );
  else if (choices?.find((choice) => choice.key === usual)?.if)
    reader.error(place, "The default choice cannot have a condition, since anyone may be given it.");
  const question = readBranch(reader, input, true, { name, choices, default: usual });
  noteRulesWithin(question, [question, ...(choices ?? [])]);
  noteFlagsSet(reader, question, [name], place);
  return question;
}

export const questionsKey = defineComponent({
  key: "questions",
  on: ["area"],
  needsTrust: true,
  schema(kit) {
    const { z, keys, text } = kit;
    const { branch } = ruleSchemas(kit);
    const question = keys({
      choices: z
        .record(
          z.string(),
          z.union([
            text,
            keys(branch).extend({ text: text.describe("What the player reads beside the choice's word.") }),
          ]),
        )
        .describe("By the word that the flag is set to. Without any, the player answers in their own words."),
      default: text
        .max(LONGEST_ANSWER, `must be at most ${LONGEST_ANSWER} characters long`)
        .describe("The answer of those who are not asked. The first choice, by default."),
      ...branch,
    }).extend({ text: text.describe("What is asked.") });
    return z
      .record(z.string(), question)
      .describe("What a new character is asked, by the flag that keeps each answer.");
  },
  read: (input, { reader }): Question[] =>
    reader.entries(input).map(([key, question]) => readQuestion(reader, input, key, question)),
  check: (context) =>
    checkAreaRules(
      questionsIn(context.world).map(({ question }) => question),
      context,
    ),
});

const questionsIn = cachedBy(({ areas }: Definitions): { area: string; question: Question }[] =>
  [...areas.values()]
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    .flatMap((area) => (questionsKey.of(area) ?? []).map((question) => ({ area: area.path, question }))),
);

/** In the order in which they are asked, each with the area that it is written in. */
export const questionsOf = ({ definitions }: World): ReturnType<typeof questionsIn> =>
  questionsIn(definitions);

export const hasQuestions = (world: World): boolean => questionsOf(world).length > 0;
