type Area = "localStorage" | "sessionStorage";

/** Two worlds may be served from different paths of one site. */
const keyFor = (name: string): string => `ospec-mud:${location.pathname}:${name}`;

/** A browser may refuse storage, and the page then does without. */
export function recall(area: Area, name: string): string | undefined {
  try {
    return window[area].getItem(keyFor(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the browser took it. */
export function keep(area: Area, name: string, value: string | undefined): boolean {
  try {
    if (value === undefined) window[area].removeItem(keyFor(name));
    else window[area].setItem(keyFor(name), value);
    return true;
  } catch {
    return false;
  }
}
