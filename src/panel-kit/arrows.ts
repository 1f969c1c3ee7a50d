export interface Point {
  readonly x: number;
  readonly y: number;
}

const ARROWS = new Map<string, readonly [number, number]>([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** Makes the buttons of a grid one tab stop, within which the arrow keys move. `points` gives where each now is. */
export function walkByArrows(grid: HTMLElement, points: () => ReadonlyMap<HTMLElement, Point>): void {
  grid.addEventListener("focusin", ({ target }) => {
    if (!points().has(target as HTMLElement)) return;
    for (const button of points().keys()) button.tabIndex = button === target ? 0 : -1;
  });
  grid.addEventListener("keydown", (event) => {
    const arrow = ARROWS.get(event.key);
    const from = points().get(event.target as HTMLElement);
    if (!arrow || !from) return;
    event.preventDefault();
    const [dx, dy] = arrow;
    const ahead = ({ x, y }: Point): number => (x - from.x) * dx + (y - from.y) * dy;
    const aside = ({ x, y }: Point): number => Math.abs((x - from.x) * dy + (y - from.y) * dx);
    const [next] = [...points()]
      .filter(([, point]) => ahead(point) > 0)
      .sort(([, a], [, b]) => aside(a) - aside(b) || ahead(a) - ahead(b));
    next?.[0].focus();
  });
}
