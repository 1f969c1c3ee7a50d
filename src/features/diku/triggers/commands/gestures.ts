import { says } from "../messages.js";

// Socials that scripts expect. Where the world has no verb of the name, a character emotes it in a plain sentence.

/** By the words that join each to whom it is for. */
const BY_JOINER: Readonly<Record<string, string>> = {
  at: "beam blink blush burp cackle chuckle cough cringe cry drool flex frown fume gasp gaze giggle glare grimace grin groan growl grumble hiss howl laugh leer meow moan mumble mutter nod peer point pout purr roar scowl scream shiver shrug sigh smile smirk snap snarl sneer sneeze snicker sniff snigger snore snort spit stare sulk swoon wave whine whistle wince wink yawn",
  "": "applaud caress comfort cuddle embrace greet hug kiss lick massage nudge nuzzle ogle pat pet pinch poke ponder punch ruffle salute slap spank squeeze thank tickle worship",
  to: "bow curtsey kneel pray sing",
  for: "cheer clap",
  with: "dance flirt",
  around: "bounce hop skip strut",
};

/** Those whose name is not their verb. */
const PHRASES: Readonly<Record<string, string>> = {
  barf: "retches",
  eyebrow: "raises an eyebrow",
  mua: "laughs wickedly",
  picknose: "picks at a nostril",
  roll: "looks heavenwards",
  shake: "shakes a doubtful head",
  think: "thinks",
  twiddle: "twiddles both thumbs",
};

const thirdPerson = (verb: string): string =>
  verb
    .replace(/(?<=[^aeiou])y$/, "ie")
    .replace(/(?<=s|sh|ch|x)$/, "e")
    .concat("s");

const GESTURES: ReadonlyMap<string, readonly [phrase: string, joiner: string]> = new Map([
  ...Object.entries(BY_JOINER).flatMap(([joiner, verbs]) =>
    verbs.split(" ").map((verb) => [verb, [thirdPerson(verb), joiner]] as const),
  ),
  ...Object.entries(PHRASES).map(([verb, phrase]) => [verb, [phrase, "at"]] as const),
]);

export const GESTURE_NAMES: readonly string[] = [...GESTURES.keys()].sort();

/** "growls.", or "growls at Ada." */
export function gestureText(verb: string, target?: string): string {
  const [phrase, joiner] = GESTURES.get(verb) ?? [thirdPerson(verb), "at"];
  return says.gesture({ verb, phrase, joiner, target });
}
