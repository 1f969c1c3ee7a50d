export type Layout = "wide" | "upright" | "sideways";

// In rem.
const NARROWEST_SIDEWAYS = 35;
const NARROWEST_WIDE = 48;
const SHORTEST_TALL = 31;
/** A sideways phone is lower than this only with its keyboard up. */
const TALLEST_FLAT = 18;

export const currentLayout = (): Layout => document.body.dataset.layout as Layout;

/**
 * Sizes the page to what the keyboard leaves of the screen, and names its layout for the styles.
 * A media query would not do, as Safari lays its keyboard over the page without resizing it.
 */
export function followViewport(changed: () => void): void {
  const { body, documentElement: root } = document;
  const viewport = visualViewport as VisualViewport;
  const measure = (): void => {
    const rem = Number.parseFloat(getComputedStyle(root).fontSize);
    const height = Math.round(viewport.height * viewport.scale);
    const isShort = height < SHORTEST_TALL * rem;
    const isNarrow = root.clientWidth < (isShort ? NARROWEST_SIDEWAYS : NARROWEST_WIDE) * rem;
    body.dataset.layout = isNarrow ? "upright" : isShort ? "sideways" : "wide";
    body.classList.toggle("short", isShort);
    body.classList.toggle("flat", height < TALLEST_FLAT * rem);
    body.style.setProperty("--height", `${height}px`);
    if (viewport.scale === 1) scrollTo(0, 0);
    changed();
  };
  viewport.addEventListener("resize", measure);
  measure();
}
