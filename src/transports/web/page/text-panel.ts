import type { TextPanelMessage } from "../../../commands/feed-messages.js";
import { make, refill } from "../../../panel-kit/dom.js";
import type { Panel } from "../../../panel-kit/registry.js";
import { blocksOf } from "./markup.js";

export const TEXT_PANEL_FEEDS = "Panel";

/** The panel for a `Panel.NAME` feed, by which a world's own module shows text without any code in the page. */
export function textPanelFor(feed: string): Panel {
  const name = feed.slice(TEXT_PANEL_FEEDS.length + 1);
  return {
    id: `panel-${name.replace(/\W/g, "-")}`,
    title: name,
    order: 50,
    open(frame) {
      const show = (message: TextPanelMessage | null): void => {
        frame.show(message !== null);
        const text = make("div", { class: "prose" }, ...blocksOf(message?.text ?? ""));
        for (const link of text.querySelectorAll("a")) link.tabIndex = 0;
        refill(frame.body, make("h2", { class: "caption" }, message?.title ?? ""), text);
      };
      frame.body.tabIndex = 0;
      return { feeds: { [feed]: show } };
    },
  };
}
