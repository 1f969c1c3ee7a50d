// What one verb can do with one thing, worked out from its forms and its checks.

import { lastingAddressOf } from "../../ospec/address.js";
import type { Arg } from "../../parser/args.js";
import type { Command } from "../../parser/command.js";
import { type Form, formsOf } from "../../parser/forms.js";
import { type MenuHint, MORE_MENU } from "../../parser/menu-hint.js";
import { capitalise } from "../../text/markup.js";
import { shownWord } from "../../text/vocabulary.js";
import { type Attempt, type Requirement, validate } from "../../validation/check.js";
import type { DetailPath } from "../../world/details.js";
import type { Entity } from "../../world/entity.js";
import { alike } from "../../world/names.js";
import { menuLabelOf } from "../help/wording.js";
import type { MenuItem } from "./messages.js";

const MAX_CHOICES = 40;
/** Offered for every detail, as whether an area answers them for one is its secret. */
const ACTIONS_ON_DETAILS: readonly unknown[] = ["take", "open"];

/** What a menu is about. */
export interface Subject extends Attempt {
  readonly details: DetailPath;
  readonly ospec: string;
  /** With its article: "the bag". */
  readonly name: string;
}

export interface Offer {
  readonly item: MenuItem;
  readonly under?: string;
}

interface Slot {
  readonly slot: string;
  readonly arg: Arg;
}

const slotsOf = ({ elements }: Form): Slot[] => elements.filter((element) => "slot" in element);

/** The form's words, with each slot as `fill` has it. */
const spell = ({ leads, elements }: Form, fill: (slot: string) => string): string =>
  [
    shownWord(leads[0] ?? ""),
    ...elements.map((element) =>
      "slot" in element ? fill(element.slot) : shownWord(element.words[0] ?? ""),
    ),
  ]
    .filter(Boolean)
    .join(" ");

function passes(checks: Requirement, attempt: Attempt): boolean {
  const refusal = validate(checks, attempt);
  return !refusal || refusal.secret === true;
}

/** The form that names one thing alone, for the first argument that has such a form. */
function formOfOne(command: Command, forms: readonly Form[]): Form | undefined {
  const singles = forms.filter((form) => slotsOf(form).length === 1).sort((a, b) => a.literals - b.literals);
  return Object.entries(command.args ?? {})
    .filter(([, { kind }]) => kind === "ospec")
    .map(([name]) => {
      const fitting = singles.filter((form) => slotsOf(form)[0]?.slot === name);
      return fitting.find(({ leads }) => leads[0] === command.verb) ?? fitting[0];
    })
    .find(Boolean);
}

/** For a form whose first slot is the subject's. Any after it are words, which are left for the player to add. */
function offerAlone(form: Form, subject: Subject, hint: MenuHint): Offer[] {
  const [first, ...rest] = slotsOf(form);
  if (first?.arg.kind !== "ospec") return [];
  const { arg } = first;
  const isGuess = subject.details.length > 0 && !arg.details;
  if (isGuess ? !ACTIONS_ON_DETAILS.includes(arg.action?.name) : !passes(hint.checks ?? arg.checks, subject))
    return [];
  const line = spell(form, (slot) => (slot === first.slot ? subject.ospec : "\n"));
  const label = menuLabelOf(form.command) ?? capitalise(spell(form, () => "")) + (rest.length ? "…" : "");
  const item = { label, command: line.split("\n", 1)[0], isDraft: rest.length > 0 || undefined };
  return [{ item, under: isGuess || rest.length ? MORE_MENU : undefined }];
}

/** For a form with two things in it: the subject as either, and a choice of the other. */
function offerPairs(form: Form, subject: Subject, around: () => readonly Entity[]): Offer[] {
  const { actor, thing } = subject;
  const slots = slotsOf(form);
  return slots.flatMap((own, index) => {
    const { arg: ownArg } = own;
    const { slot: otherSlot, arg: otherArg } = slots[1 - index] as Slot;
    if (ownArg.kind !== "ospec" || otherArg.kind !== "ospec") return [];
    if (ownArg.with !== otherSlot && !passes(ownArg.checks, subject)) return [];
    const attemptAt = (other: Entity): Attempt => ({
      actor,
      thing: other,
      other: otherArg.with ? thing : undefined,
    });
    const fitting = around().filter(
      (other) =>
        other !== thing &&
        passes(otherArg.checks, attemptAt(other)) &&
        (!ownArg.with || passes(ownArg.checks, { actor, thing, other })),
    );
    const preferred = fitting.filter((other) => otherArg.prefer?.(attemptAt(other)));
    const items = alike(preferred.length ? preferred : fitting, ({ name, env }) => `${name} ${env?.id}`)
      .slice(0, MAX_CHOICES)
      .map(([other]) => ({
        label: capitalise(other.name),
        command: spell(form, (slot) => (slot === own.slot ? subject.ospec : lastingAddressOf(actor, other))),
      }));
    const label = `${capitalise(spell(form, (slot) => (index && slot === own.slot ? subject.name : "")))}…`;
    return items.length ? { item: { label, items } } : [];
  });
}

/** `around` gives all that the player can see, for a verb that needs a second thing. */
export function offersOf(command: Command, subject: Subject, around: () => readonly Entity[]): Offer[] {
  const { menu: hint = {} } = command;
  const draft = hint && !subject.details.length ? hint.draft?.(subject) : undefined;
  const named = (): string => `${menuLabelOf(command) ?? capitalise(shownWord(command.verb))}…`;
  if (draft) return [{ item: { label: named(), command: draft, isDraft: true } }];
  if (!hint || !Object.values(command.args ?? {}).some(({ kind }) => kind === "ospec")) return [];
  if (hint.choices) {
    const items = subject.details.length ? [] : hint.choices(subject, subject.ospec).slice(0, MAX_CHOICES);
    return items.length ? [{ item: { label: named(), items } }] : [];
  }
  const forms = formsOf(command);
  const things = (form: Form): number => slotsOf(form).filter(({ arg }) => arg.kind === "ospec").length;
  const pair = forms.find((form) => things(form) === 2 && slotsOf(form).length === 2);
  const single = hint.needsSecond ? undefined : formOfOne(command, forms);
  const alone = single ?? (pair ? undefined : forms.find((form) => things(form) === 1));
  const offers = alone
    ? offerAlone(alone, subject, hint)
    : pair && !subject.details.length
      ? offerPairs(pair, subject, around)
      : [];
  return offers.map(({ item, under }) => {
    // One slip of a finger must not do what cannot be undone.
    if (command.irreversible || (command.role && command.role !== "player"))
      return { item: { ...item, isDraft: true }, under: MORE_MENU };
    return { item, under: under ?? (typeof hint.under === "function" ? hint.under(subject) : hint.under) };
  });
}
