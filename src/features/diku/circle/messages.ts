import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("circle", {
  ranOut: "You are {condition: hunger=hungry|thirst=thirsty|sober again}.",
  sated: "{condition: hunger=You have had your fill.|thirst=Your thirst is gone.|You are drunk.}",
  gained: "{isShared? Your share is|You gain} {amount} experience.",
  lost: "You lose {amount} experience.",
  ailing: "You are {effect}, and it hurts.",
  hurt: "That was a bad one!",
  bleeding: "You are losing a lot of blood!",
  state:
    "{state: stunned={actor} {lie|lies} stunned, but should come round.|incapacitated={actor} {are|is} incapacitated, and slowly bleeding to death.|dying={actor} {are|is} mortally wounded, and cannot last long without help.|{actor} {come|comes} round.}",
  stateNote: "{state: stunned=stunned|incapacitated=incapacitated|mortally wounded}{thing:}",
  attributes: "Str {str}{percent? /{percent}}, Int {int}, Wis {wis}, Dex {dex}, Con {con}, Cha {cha}.",
  standing: "You are {age} years old. Armour class {armourClass}, alignment {alignment}.",
  burden: "You carry {things} of {mostThings} things, and {weight} of {mostWeight} pounds.",
});

export const refuse = defineRefusals("circle", {
  helpless: "You are {state: stunned=stunned|too badly hurt}, and can only lie there.",
  tooMany: "{isYou? You have|{The carrier} {carrier: has|have}} no hand free for {the thing}.",
  tooHeavy: "{isYou? You|{The carrier}} cannot carry the weight of {the thing} as well.",
  unwieldy: "You are not strong enough to wield {the thing}.",
  tooLowALevel: "You must be level {level} to use {the thing}.",
  barredSide:
    "{The thing} {thing: stings|sting} you. No one who is {side: good=good|evil=evil|neutral} can use {thing.them}.",
  barredClass:
    "{className? {The thing} {thing: stings|sting} you. No {className} can use {thing.them}.|{The thing} {thing: is|are} not for every class. Choose yours first: type `class`.}",
  tooFull: "You are too full for any more.",
  tooDrunk: "You are too drunk to find your mouth.",
});
