import { labelled, make, serverTime } from "#panel-kit";
import { LABELS } from "../labels.js";

const says = labelled(LABELS);

/** Counts down to the end of a turn. */
export class Clock {
  readonly view = make("p", { id: "game-clock", class: "aside", role: "timer", hidden: "" });
  #timer: number | undefined;

  set deadline(deadline: number | null) {
    clearInterval(this.#timer);
    this.view.hidden = deadline === null;
    if (deadline === null) return;
    const tick = (): void => {
      const seconds = Math.max(0, Math.round((deadline - serverTime()) / 1000));
      this.view.textContent = says.timeLeft({
        time: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
      });
      if (!seconds) clearInterval(this.#timer);
    };
    this.#timer = setInterval(tick, 1000);
    tick();
  }
}
