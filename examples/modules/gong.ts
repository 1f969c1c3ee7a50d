// A gong that counts its strokes and echoes. It shows an area key, an action with a verb, a saved table and a saved timer.
import {
  defineAction,
  defineCommand,
  defineComponent,
  defineModule,
  onTimer,
  PLAYER_DATA,
  quietly,
  reachable,
  refusal,
  rowsByPlayer,
  savedTable,
  savedTimer,
  seconds,
  startTimer,
  The,
} from "ospec-mud";

// An area file writes `gong: { echo: 10s }` on a thing. A `duration` is text, so `read` turns it into a number.
const gong = defineComponent({
  key: "gong",
  on: ["thing"],
  schema: ({ keys, duration }) =>
    keys({ echo: duration.describe("How long its echo takes. 5s, by default.") }).describe(
      "It can be sounded.",
    ),
  read: ({ echo = "5s" }) => ({ echoMilliseconds: seconds(echo) * 1000 }),
});

/** How often each character has sounded a gong, by the character's id. */
const STROKES = savedTable<number>("gong.strokes");

// A timer's data is saved as JSON, so it holds the id of an entity and not the entity.
const echoing = savedTimer<{ listener: number }>("gong.echoing");

// Area files know the action by its name: `rules: [{ on: sound, do: { tell: Pigeons scatter. } }]`.
const sound = defineAction({
  name: "sound",
  roles: { thing: reachable },
  perform(turn, { thing }) {
    const { actor, world } = turn;
    const settings = gong.of(thing);
    if (!settings) return refusal("no-gong", `${The(thing)} makes no sound.`, thing);
    const key = String(actor.id);
    world.records.set(STROKES, key, (world.records.get(STROKES, key) ?? 0) + 1);
    startTimer(turn, echoing, key, settings.echoMilliseconds, { listener: actor.id });
  },
  report: "{actor} {sound|sounds} {the thing}.",
});

// The unix form, `sound -q gong`, follows from the action's roles and the options. `natural` adds English forms.
const soundVerb = defineCommand({
  verb: "sound",
  summary: "Sound a gong.",
  action: sound,
  options: [quietly],
  natural: ["beat on|upon {thing}"],
});

export default defineModule({
  name: "gong",
  components: [gong],
  verbs: [soundVerb],
  setup(api) {
    api.add(PLAYER_DATA, rowsByPlayer("gong-strokes", STROKES));
    onTimer(api, echoing, (ctx, { listener }, key) => {
      const who = ctx.world.entity(listener);
      if (who) ctx.as(who).tell(`Stroke ${ctx.world.records.get(STROKES, key)} echoes back.`);
    });
  },
});
