import { authored, type Component, defineComponent, type Markup, type World } from "../../../sdk.js";

const textKey = (key: string, about: string): Component<string, string> =>
  defineComponent({ key, on: ["area"], needsTrust: true, schema: ({ text }) => text.describe(about) });

export const motdKey = textKey("motd", "The message of the day, until an admin sets or clears it.");
export const newsKey = textKey("news", "Older news, which is shown above what admins have added.");

/** Its text in the first area that has it. */
export function writtenIn(world: World, key: Component<string, string>): Markup | undefined {
  for (const area of world.definitions.areas.values()) {
    const text = key.of(area);
    if (text) return authored(text.trimEnd());
  }
  return undefined;
}
