import { PAGE_LABELS } from "../../../engine/page-labels.js";
import { labelled } from "../../../panel-kit/labels.js";

export const says = labelled(PAGE_LABELS);

/** Rewords the elements of index.html, which name their labels in `data-text` and `data-label`. */
export function labelElements(): void {
  const textOf = (name: string | undefined): string => says[name as keyof typeof says]();
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]"))
    element.textContent = textOf(element.dataset.text);
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]"))
    element.ariaLabel = textOf(element.dataset.label);
}
