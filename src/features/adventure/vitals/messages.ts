import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("vitals", {
  practised: 'You practise "{skill}", which now works {percent}% of the time.',
  classChosen: "Your class is now {className}. Type `practice` to see what you can learn.",
  skillKnown: "{skill}: {percent}%",
  skillAhead: "{skill}: from level {level}",
  sessions: "You have {count} {count: practice session|practice sessions}.",
  classes: "Your class is {className}. The classes are:",
  chooseClass: 'Type "class" and one of these:',
  levelledUp: "You are now level {level}.",
  position: "{position: standing=standing|sitting=sitting|resting=resting|sleeping}",
  vital: "{now} of {most} {vital: hp=hit points|mana=mana|moves}",
  heading: "{who}, level {level} {className? {className}|with no class}",
  vitalShort: "{vital: hp=hp|mana=mana|moves} {now}/{most}",
  condition: "{health: dying=nearly dead|bad=badly hurt|wounded=wounded|slight=a little hurt|unhurt}{thing:}",
  health: "{isYou? You are|{The thing} {thing: is|are}} {condition}.",
  bonus: "{bonus: hp=hp|mana=mana|moves=moves|hit=hit|armour=armour|damage=damage|{bonus}} {by}",
  bonuses: "In use it gives {bonuses}{isIdle? , but not here}.",
  promptHp: "your hit points",
  promptMostHp: "their most",
  promptMana: "your mana",
  promptMostMana: "its most",
  promptMoves: "your moves",
  promptMostMoves: "their most",
  promptExperience: "your experience",
  promptNextLevel: "what the next level takes",
  promptLevel: "your level",
  promptMoney: "your coins",
  vitals: "You have {vitals}.",
  experience: "You have {amount} experience{next? , and need {next} for the next level}.",
  numbers: "Armour {armour}, to hit {hit}, extra damage {damage}. You are {activity}.",
});

export const refuse = defineRefusals("vitals", {
  unlearnt:
    'You do not know "{skill}". {level? You learn it at level {level}.|{hasClass? It is not for your class.|Choose a class first: type "class".}}',
  noTrainer: "No one here can teach you. Find a trainer of your class.",
  noClass: 'Choose a class first: type "class".',
  mastered: 'You have nothing more to learn of "{skill}".',
  noSessions: "You have no practice sessions left until your next level.",
  noSuchClass: 'There is no class "{name}". There are {classes}.',
  classFixed: "It is too late to change: your class is {className}.",
});
