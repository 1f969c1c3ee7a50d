import { loggedIn } from "../../actions/events.js";
import { defineModule, type Module } from "../../commands/module.js";
import { BACKUP } from "../../commands/workshop.js";
import { styled } from "../../text/markup.js";
import { UserError } from "../../user-error.js";
import { ofServer } from "../messages.js";
import type { SavedWorld } from "./saved-world.js";

const LAST_GOOD =
  'The area files had errors when the server started, so it took its last good definitions. "reload" shows any that remain.';

const UNSAVED =
  'The area files had edits that could not be saved when the server started, so it left them out. "reload" takes them in.';

/** What a saved world adds to a running one. */
export const savingModule = ({ store, areaErrors, hasUnsavedEdits }: SavedWorld): Module =>
  defineModule({
    name: "saving",
    setup(api) {
      api.add(BACKUP, async () => {
        const file = await store.backUp("before-rooms-removed").catch((error: Error) => {
          throw new UserError(ofServer.noBackup({ reason: error.message }));
        });
        api.log.info("store", `Rooms are to be removed. The world as it was is in ${file}.`);
      });
      if (!areaErrors && !hasUnsavedEdits) return;
      const lastGood = api.world.definitions;
      api.on(loggedIn, (ctx, { actor }) => {
        if (actor.isBuilder && ctx.world.definitions === lastGood)
          ctx.as(actor).tell(styled("refusal", areaErrors ? LAST_GOOD : UNSAVED));
      });
    },
  });
