// The labels that are needed before the rest has been loaded. The page bundles this file, so it imports nothing.
export const LABELS = {
  group: "build-button",
  texts: {
    title: "Build",
    loading: "Loading…",
    notLoaded: "The builder could not be loaded. Reload the page.",
  },
};
