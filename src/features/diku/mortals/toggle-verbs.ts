import {
  type Command,
  defineCommand,
  type Entity,
  excerpt,
  fold,
  indented,
  mayUse,
  type Outcome,
  optional,
  phrase,
  type Turn,
  VERBS,
  word,
  wrongForm,
} from "../../../sdk.js";
import { dikuVerb } from "./components.js";
import { meanings, refuse, says } from "./messages.js";
import { hasToggle, setToggle, switchOf, TOGGLES, type Toggle } from "./toggles.js";

type Named = Toggle & keyof typeof meanings;

const NAMED = TOGGLES.filter((name): name is Named => name in meanings);

const togglesFor = (who: Entity): Named[] => NAMED.filter((name) => mayUse(who, switchOf(name)));

const lineFor = (who: Entity, name: Named): string =>
  says.toggle({ name, isOn: hasToggle(who, name), meaning: meanings[name]() });

/** Without a state, it changes to the other one. */
function flip(turn: Turn, name: Named, state: string | undefined, isOpposite = false): Outcome {
  const { actor } = turn;
  if (state !== undefined && !/^(?:on|off)$/i.test(state))
    return wrongForm([`toggle ${name}`, `toggle ${name} on`, `toggle ${name} off`]);
  setToggle(
    actor,
    name,
    state === undefined ? !hasToggle(actor, name) : (fold(state) === "on") !== isOpposite,
  );
  return turn.tell(lineFor(actor, name));
}

/** The words of `toggle` that another verb looks after, each with the values that this verb takes. */
const ELSEWHERE: Readonly<Record<string, (value?: string) => [string, Record<string, unknown>]>> = {
  afk: (value) => ["afk", { words: value === "off" ? value : undefined }],
  color: (value = "") => [
    "settings",
    { choice: `colour ${value.replace(/^(?:brief|normal|complete)$/, "on")}` },
  ],
  pagelength: (value = "") => ["settings", { choice: `paging ${value}` }],
  screenwidth: (value = "") => ["settings", { choice: `width ${value}` }],
  wimpy: (value = "") => ["wimpy", { points: /^\d{1,9}$/.test(value) ? Number(value) : undefined }],
};

const toggle = defineCommand({
  verb: "toggle",
  aliases: ["prefedit", "autolist"],
  summary: "List your toggles, or change one.",
  help: '"toggle autoloot" turns that on or off, as "autoloot" alone does. It also takes "wimpy 10", "color off", "pagelength 22" and "screenwidth 80".',
  ...dikuVerb("You"),
  local: true,
  args: { name: optional(word()), value: optional(phrase()) },
  unix: ["toggle", "toggle {name}", "toggle {name} {value}"],
  complete: (actor) => [...togglesFor(actor), ...Object.keys(ELSEWHERE)],
  perform(turn, { name: typed, value }) {
    const { actor, world } = turn;
    const known = togglesFor(actor);
    if (typed === undefined)
      return turn.tell(
        indented(
          says.toggles(),
          known.map((name) => lineFor(actor, name)),
        ),
      );
    const fits = (name: string): boolean => name.startsWith(fold(typed));
    const name = known.find(fits);
    if (name) return flip(turn, name, value);
    const [verb = "", values = {}] = ELSEWHERE[Object.keys(ELSEWHERE).find(fits) ?? ""]?.(value) ?? [];
    const other = world.registry(VERBS).get(verb);
    return other ? other.perform(turn, values) : refuse.noToggle({ name: excerpt(typed) });
  },
});

const verbFor = (name: Named, verb: string = name, isOpposite = false): Command =>
  defineCommand({
    verb,
    summary: `Turn the toggle "${name}" on or off.`,
    ...dikuVerb("You"),
    role: switchOf(name).role,
    unlogged: true,
    local: true,
    args: { state: optional(word()) },
    perform: (turn, { state }) => flip(turn, name, state, isOpposite),
  });

export const toggleVerbs = [
  toggle,
  ...NAMED.filter((name) => !/^(?:quest|summonable|showvnums)$/.test(name)).map((name) => verbFor(name)),
  verbFor("summonable", "nosummon", true),
  verbFor("showvnums", "roomflags"),
];
