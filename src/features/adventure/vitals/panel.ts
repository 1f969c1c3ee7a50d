import {
  addPanel,
  capitalise,
  commandButton,
  labelAt,
  labelled,
  locale,
  make,
  type PanelFrame,
  type PanelView,
  refill,
  thingButton,
} from "#panel-kit";
import { LABELS } from "./labels.js";

const says = labelled(LABELS);

/** `Char.Vitals` */
type Vitals = Readonly<Record<string, number>>;

/** `Char.Status`. Other features add the keys that may be absent. */
interface Status {
  readonly name: string;
  readonly level: number;
  readonly class: string | null;
  readonly experience: number;
  readonly thisLevel: number;
  readonly nextLevel: number | null;
  readonly position: string;
  readonly coins?: number;
  readonly effects?: readonly string[];
  readonly isFighting?: true;
  /** Absent from a fight with someone who cannot be seen. */
  readonly foe?: { readonly name: string; readonly ospec: string; readonly percent: number };
}

const GAUGES = new Map([
  ["hp", says.health],
  ["mana", says.mana],
  ["moves", says.moves],
]);

/** The figure says all that the bar does, so the bar is only for the eye. */
function gauge(kind: string, label: string, share: number, figure: string): HTMLElement {
  const element = make(
    "span",
    { class: `gauge ${kind}` },
    make("span", {}, label),
    " ",
    make("b", {}, figure),
  );
  element.style.setProperty("--share", `${Math.max(0, Math.min(1, share))}`);
  return element;
}

const shareOf = (vitals: Vitals, key: string): number => (vitals[key] ?? 0) / (vitals[`max${key}`] ?? 0);

const gauges = (vitals: Vitals): HTMLElement[] =>
  [...GAUGES].flatMap(([key, label]) =>
    vitals[`max${key}`]
      ? gauge(key, label(), shareOf(vitals, key), `${vitals[key]}/${vitals[`max${key}`]}`)
      : [],
  );

/** A panel that is drawn from both feeds, and shown while `draw` gives it anything. */
const fromSheet =
  (draw: (vitals: Vitals, status: Status) => HTMLElement[]) =>
  (frame: PanelFrame): PanelView => {
    const sheet: { vitals?: Vitals; status?: Status } = {};
    const update = (change: typeof sheet): void => {
      const { vitals, status } = Object.assign(sheet, change);
      const children = vitals && status ? draw(vitals, status) : [];
      refill(frame.body, ...children);
      frame.show(children.length > 0);
    };
    return {
      feeds: { "Char.Vitals": (vitals) => update({ vitals }), "Char.Status": (status) => update({ status }) },
    };
  };

/** Only while there is something to watch. Every step costs a move, so those count once half are gone. */
function strip(vitals: Vitals, { isFighting, foe }: Status): HTMLElement[] {
  if (!isFighting)
    return shareOf(vitals, "hp") < 1 || shareOf(vitals, "mana") < 1 || shareOf(vitals, "moves") < 0.5
      ? gauges(vitals)
      : [];
  const health = foe && gauge("foe", capitalise(foe.name), foe.percent / 100, `${foe.percent}%`);
  return [
    make("div", {}, ...gauges(vitals)),
    ...(health ? [thingButton(foe.ospec, {}, health)] : []),
    commandButton("flee", {}, says.flee()),
  ];
}

function sheet(vitals: Vitals, status: Status): HTMLElement[] {
  const { name, level, experience, thisLevel, nextLevel, coins, position, effects = [] } = status;
  const facts = [
    [capitalise(labelAt("money.name")({ count: 100 })), coins?.toLocaleString(locale())],
    [says.position(), says.positionName({ position: status.isFighting ? "fighting" : position })],
    [says.effects(), effects.join(", ")],
  ].flatMap(([term = "", value]) => (value ? [make("dt", {}, term), make("dd", {}, value)] : []));
  return [
    make("h2", {}, says.heading({ name, level, class: status.class })),
    ...gauges(vitals),
    gauge(
      "experience",
      says.experience(),
      nextLevel ? (experience - thisLevel) / (nextLevel - thisLevel) : 1,
      nextLevel ? `${experience}/${nextLevel}` : `${experience}`,
    ),
    make("dl", {}, ...facts),
    make(
      "div",
      { class: "row" },
      commandButton("score", {}, says.score()),
      commandButton(
        position === "standing" ? "rest" : "stand",
        { "data-key": "position" },
        position === "standing" ? says.rest() : says.stand(),
      ),
    ),
  ];
}

addPanel({ id: "vitals", title: says.stripTitle, order: 0, place: "strip", open: fromSheet(strip) });
addPanel({ id: "sheet", title: says.sheetTitle, order: 60, open: fromSheet(sheet) });
