// What the survey types. Commands are parted by " | ", and each begins with its verb's own word.
//
//   ~line      prepares or tidies up, and is not timed
//   Bo: line   is typed by the second player, and is not timed
//   ?line      is a slip, which is meant to be refused
//   #          stands for the number of the round
//
// A verb that is not named here is typed by itself, so a new verb is timed without being added.

const PLAYER = `
~survey as player | ~survey ready
look | look apple | look in sack | examine sack | compare sword with dagger | count trinkets | context here
explain sack.first trinket | listen | smell | search | read book | where is sage | diagnose Bo | scan | exits
inventory | equipment | map | ?look unicorn | why | ?get unicorn | ?xyzzy | ?help xyzzy | ?tell nobody hello
walk north | weather | back | climb up | ~down | travel to The Yard | travel to The Hall | travel | ?go The Yadr | ?go nowhere at all
~survey far | travel hall | ~survey ready
enter cart | drive north | ~drive south | disembark | sit on bench | stand | rest | ~stand | sleep | wake
drop apple | get apple | put apple in sack | get apple from sack | give apple to Bo | Bo: give apple to Ada | ~survey ready
drop all | ~survey ready | get all from sack | ~survey ready | show apple to Bo | taste apple | ~survey ready | eat apple | use bell
close chest | lock chest | unlock chest | ~lock chest | pick chest | open chest
~put bun in pouch | empty pouch
wear cap | remove cap | wield sword | hold wand | zap wand at me | ~remove wand | grab wand | ~remove wand
light lamp | extinguish lamp | ~survey ready | sip flask | drink flask | ~survey ready | pour out flask | fill flask from fountain
quaff potion | recite scroll on me | junk bun | donate dagger | ~drop cap | sacrifice cap | ~survey ready
say Good morning. | emote waves. | whisper to Bo Hello. | Bo: tell Ada Hello. | tell Bo Hello. | reply Hello.
shout Hello. | yell Hello. | holler Hello. | gemote smile | chat Hello. | newbie Hello. | gossip Hello.
auction Hello. | grats Hello. | ~toggle quest on | qsay Hello. | history chat | mute chat | join chat
ask sage about tides | ~ask sage | answer 1 | finger Bo | friend add Bo | friend | unfriend Bo | ignore Bo | unignore Bo
mail to Bo Hello. | Bo: mail delete 1 | Bo: mail to Ada Hello. | check | receive | mail | mail read 1 | news | motd
post Hello: All. | notices | read notice 1 | unpost 1 | write Hello | ~All. | ~. | ~unpost 1
follow Bo | unfollow | Bo: group new | group join Bo | group | gtell Hello. | report | split 10 | ungroup | Bo: group leave | ~unfollow
afk | ~afk | describe me Tall. | title the Bold | pronouns they | prompt | help | help get | help search door | hindex s
bug It is stuck. | idea More doors. | typo Teh. | practice | quest list | quest join 1 | journal | ~quest leave zza
~look | again | ~look unicorn | oops apple | alias l# look | alias | unalias l# | script s# look | ~unalias s# | let it# = apple
for x in sack.all trinket do look $x | if apple { look } | repeat 3 look | pause 0.001 | display all | ~prompt default
coins | deposit 5 | balance | withdraw 5 | drop-coins 5 | ~get coins | give-coins 5 Bo
trade apple with Bo | trade-cancel | ~trade 1 coins with Bo | Bo: trade 1 coins with Ada | Bo: trade accept | trade-accept
~east | list | buy apple | value apple | identify apple | sell apple | ~look | ~west | walk east | ~west
~south | play a1 | Bo: south | Bo: play b2 | moves | undo | Bo: accept undo | redo
~play a3 | Bo: undo | accept-undo | Bo: play b2 | ~play a3 | Bo: undo | accept | Bo: play b2 | Bo: draw | decline | ~play a2 | draw | Bo: decline | Bo: play c3 | Bo: draw | accept-draw
replay | rematch | Bo: accept | Bo: play c3 | ~play a1 | resign | scores | Bo: rematch | accept-invitation | ~resign
~north | Bo: north | ~survey ready
consider dummy | ~wield sword | kill dummy | ~survey ready | ~wield dagger | backstab dummy | ~survey ready | kick dummy
~survey ready | ~wield sword | bash dummy | ~survey ready | whirlwind | ~survey ready | Bo: kill dummy | rescue Bo | flee
~survey ready | Bo: kill dummy | assist Bo
~survey ready | bandage Bo | ~survey ready | sneak | hide | steal coins from dummy | ~survey ready | track warden | ~survey ready
duel Bo | wimpy 0 | ~survey corpse | loot | corpse | consent Bo | cast armor | ~survey ready | order followers smile | ~cast invisibility | visible
`;

const STAFF = `
~survey as admin | ~survey ready
goto /1-zone/100 | stat here | query /*/*[room and count(exits) = 2] | at /survey/hall look
describe here Version #. | set here title Room # | ~set here dark true | unset here dark | create a pebble | clone pebble
destroy pebble | ~destroy --blueprint -f pebble | dig hatch# The Cellar | link chute# to /1-zone/101
rule here add {on: enter, do: {tell: Ding.}} | revert | edit here description | ~.q | edits | reload | budget
authors | ~authors add Cy to /1-zone | distrust /1-zone | trust /1-zone | ~authors remove Cy from /1-zone
triggers | tstat 100 | trace 100 | ~trace off | progress Bo | load obj 101 | purge jerkin | zreset | peace
mlist 1 | olist 1 | rlist 1 | slist 1 | tlist 1 | vnum mob warden | vstat mob 101 | ~goto /survey/hall | expand here.**
builders Hello. | wiznet Hello. | echo Hello. | gecho Hello. | qecho Hello. | send Bo Hello. | announce Hello.
force Bo to look | transfer Bo to /survey/yard | ~transfer Bo | freeze Bo | thaw Bo | silence Bo | unsilence Bo | Bo: title the Meek | wipe Bo title
invisible | ~visible | restore Bo | unaffect Bo | advance Bo 1# | skillset Bo kick 50 | set player Bo gold 100 | stat player Bo
last Bo | reports | ~reports close # | hcontrol show | ban Cy | unban Cy | account role Cy builder | ~account role Cy player
shutdown 600 | ~shutdown --cancel | boot Extra# | record tour# | ~record stop
`;

const stepsOf = (text) =>
  text
    .trim()
    .split(/ \| |\n/)
    .map((step) => {
      const [, mark = "", line] = /^(~|\?|Bo: )?(.*)/.exec(step);
      return { line, byBo: mark === "Bo: ", isSlip: mark === "?", isTimed: mark === "" || mark === "?" };
    });

/** These would end the connection, or leave it waiting for an answer. */
export const NOT_TYPED = ["quit", "password", "register"];

/** The longest verb that a step begins with. */
export const verbOf = ({ line }, verbs) =>
  verbs
    .map(({ verb }) => verb)
    .filter((verb) => `${line} `.startsWith(`${verb} `))
    .sort((a, b) => b.length - a.length)[0];

/** The steps of one round, given the verbs that the world has. */
export function tourOf(verbs) {
  const [player, staff] = [stepsOf(PLAYER), stepsOf(STAFF)];
  const isNamed = (verb) =>
    [...player, ...staff].some((step) => step.isTimed && verbOf(step, verbs) === verb);
  const others = verbs.filter(({ verb }) => !isNamed(verb) && !NOT_TYPED.includes(verb));
  // Each is typed twice, so that a toggle is left as it was.
  const bare = (isStaff) =>
    others
      .filter(({ role = "player" }) => (role !== "player") === isStaff)
      .flatMap(({ verb }) => stepsOf(`${verb} | ~${verb}`));
  return [...player, ...bare(false), ...staff, ...bare(true)];
}
