import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("triggers", {
  tracing: "You trace trigger {key}{name?  ({name})}.",
  heading: 'Trigger {key}{name?  ({name})}: {types? {types}|no type}, {number}{argument? , "{argument}"}',
  variable: "{name}{context?  (context {context})} = {value}",
  waiting: "It is waiting at line {line}.",
  forgotten: "Scripts have forgotten all about {the owner}.",
  none: "{path} has no triggers and no variables.",
  script: "{heading}, in {area}\n{listing}",
  tracingThing: "You trace the triggers of {the thing}.",
  notTracing: "You stop tracing.",
  gesture: "{phrase}{target? {joiner?  {joiner}} {target}}.{verb:}",
  calledOut: '{The actor} {verb: shout=shouts|holler=hollers|gossips}, "{words}"',
});

export const refuse = defineRefusals("triggers", {
  noSuchTrigger: 'There is no trigger {orThing? or thing }"{name}".',
});
