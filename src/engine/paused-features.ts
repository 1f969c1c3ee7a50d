// A feature that a world does without stays set up, so that a reload can bring it back. The registries hide what it
// added, and this file holds back what it would do by itself.
import type { ModuleApi } from "../commands/module.js";

/** The same API, but the feature's start and its timers wait for as long as the world does without it. */
export function pausedWhileLeftOut(
  api: ModuleApi,
  feature: string,
  onRedefined: (wake: () => void) => void,
): ModuleApi {
  const waiting = new Set<() => void>();
  const isLeftOut = (): boolean => api.world.leftOut.features.has(feature);
  let isListening = false;

  /** Returns the function that calls it off. */
  function onReturn(action: () => void): () => void {
    waiting.add(action);
    if (!isListening)
      onRedefined(() => {
        if (!isLeftOut()) for (const each of [...waiting]) if (waiting.delete(each)) each();
      });
    isListening = true;
    return () => void waiting.delete(action);
  }

  const after: ModuleApi["after"] = (milliseconds, work, area) => {
    let cancel = api.after(
      milliseconds,
      (ctx) => {
        if (!isLeftOut()) return work(ctx);
        cancel = onReturn(() => {
          cancel = after(0, work, area);
        });
      },
      area,
    );
    return () => cancel();
  };
  return {
    ...api,
    after,
    every: (milliseconds, work) => api.every(milliseconds, (ctx) => (isLeftOut() ? undefined : work(ctx))),
    onStart: (action) => api.onStart(() => (isLeftOut() ? void onReturn(action) : action())),
  };
}
