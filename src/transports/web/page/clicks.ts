import { controlAt } from "../../../panel-kit/buttons.js";

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 20;

/** The second half of a double click would land on whatever the first had put under the pointer. */
function ignoreDoubleClicks(): void {
  let last: PointerEvent | undefined;
  const isSecond = (event: PointerEvent): boolean => {
    if (event.detail > 1) return event.detail % 2 === 0;
    // Safari does not count taps.
    if (!last || event.pointerType !== "touch" || event.timeStamp - last.timeStamp > DOUBLE_TAP_MS)
      return false;
    return Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP_PIXELS;
  };
  const filter = (event: PointerEvent): void => {
    if (!(event.target as Element).closest("button, a, dialog")) return;
    const isIgnored = isSecond(event);
    last = isIgnored ? undefined : event;
    if (!isIgnored) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("click", filter, { capture: true });
}

/** Calls `act` for each click, tap or key press on a button or link that the page acts on. */
export function onControls(act: (control: HTMLElement, event: MouseEvent) => void): void {
  ignoreDoubleClicks();
  document.addEventListener("click", (event) => {
    const control = controlAt(event);
    if (control) act(control, event);
  });
  document.addEventListener("keydown", (event) => {
    const { target, key, shiftKey } = event;
    if (!(target instanceof HTMLAnchorElement) || (key !== "Enter" && key !== " ")) return;
    event.preventDefault();
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey }));
  });
}
