import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("quests", {
  penalty: "That costs you {points}.",
  abandoned: "You give up the quest.",
  progress: "{@title {title}}: {count} of {needed}{time? , with {time} left}.",
  history: "You have done {count} {count: quest|quests}, and have {points}.",
  offers: 'Type "quest join" and a number:',
  timeUp: 'Your time for the quest "{title}" has run out.',
  points: "{count} {count: quest point|quest points}",
  timeLimit: "You have {time}.",
  begun: 'You take on the quest "{title}".',
  prizeTaken: "An earlier guest from your address has had the prize.",
  experience: "{amount} experience",
  rewarded: "You are given {gains}.",
  advanced: "{title}: {count} of {needed}.",
  completed: 'You have completed the quest "{title}".',
});

export const refuse = defineRefusals("quests", {
  questLevel: "That quest is for level {level} and {isLeast? above|below}.",
  noQuest: 'You are on no quest. Beside someone who gives them, type "quest list".',
  noGiver: "No one here has a quest to give.",
  questDone: "You have done that quest.",
  questWait: "You can do that quest again in {time}.",
  questAfter: 'Do the quest "{title}" first.',
  questNeeds: "That quest needs {name}.",
  questGone: "No one here gives that quest.",
  whichQuest: 'Give its number in "quest list".',
  onAQuest: 'You are on a quest already. Finish it, or type "quest leave".',
  noQuestAction: 'After "quest", type {or actions}.',
});
