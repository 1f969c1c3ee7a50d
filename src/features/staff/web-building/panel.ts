// The Build button. All that it opens is a script of its own, which a player's page never asks for.
import { addPanel, labelled, make, refill } from "#panel-kit";
import { LABELS } from "./labels.js";
import type { Workspace } from "./panel/app.js";
import type { Access } from "./protocol.js";

const says = labelled(LABELS);

addPanel({
  id: "build",
  title: says.title,
  order: 100,
  place: "workspace",
  open(frame) {
    let access: Access | null = null;
    let workspace: Workspace | undefined;
    let isAskedFor = false;
    let isStale = false;

    async function load(): Promise<void> {
      isAskedFor = true;
      refill(frame.body, make("p", { class: "aside" }, says.loading()));
      const app = await import("./panel/app.js").catch(() => undefined);
      if (!app) refill(frame.body, make("p", { role: "alert" }, says.notLoaded()));
      else if (frame.body.isConnected && access && !workspace) workspace = app.openWorkspace(frame, access);
    }

    function changed(): void {
      isStale = !frame.isInView;
      if (!isStale) workspace?.refresh();
    }

    function closed(): void {
      workspace?.close();
      workspace = undefined;
      isAskedFor = false;
    }

    return {
      feeds: {
        "Build.Access"(now: Access | null) {
          access = now;
          if (now) workspace?.follow(now);
          else closed();
          frame.show(now !== null);
          if (now && isStale) changed();
        },
        "Build.Changed": changed,
      },
      opened() {
        if (!isAskedFor) void load();
        else if (isStale) changed();
      },
      // A request cannot be sent until the login is done, which the first feed shows.
      reconnected() {
        isStale = true;
      },
      closed,
    };
  },
});
