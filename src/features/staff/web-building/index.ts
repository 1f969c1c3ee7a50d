import { addLabels, defineModule, FEEDS, REQUESTS, redefined } from "../../../sdk.js";
import { areasEdited } from "../building/index.js";
import { accessFeed, areaRequests, changesFeed, filesChanged } from "./areas.js";
import { formRequests } from "./forms.js";
import { LABELS } from "./labels.js";
import { listRequests } from "./lists.js";
import { textRequests } from "./text.js";
import { WORKSPACE_LABELS } from "./workspace-labels.js";

/** Building in the web page: a map, forms, an editor, queries and the history. */
export const webBuildingFeature = defineModule({
  name: "web-building",
  requires: ["building", "history"],
  worksWithout: ["building", "history"],
  setup(api) {
    for (const labels of [LABELS, WORKSPACE_LABELS]) addLabels(api, labels);
    for (const feed of [accessFeed, changesFeed]) api.add(FEEDS, feed);
    for (const request of [...areaRequests, ...formRequests, ...textRequests, ...listRequests])
      api.add(REQUESTS, request);
    // An edit of comments alone redefines nothing, and a reload is no edit.
    api.on(areasEdited, (ctx, { changes }) =>
      ctx.emit(filesChanged, { world: ctx.world, areas: changes.map(({ area }) => area) }),
    );
    api.on(redefined, (ctx) => ctx.emit(filesChanged, { world: ctx.world }));
  },
});
