import { make, serverTime } from "#panel-kit";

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
      this.view.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
      if (!seconds) clearInterval(this.#timer);
    };
    this.#timer = setInterval(tick, 1000);
    tick();
  }
}
