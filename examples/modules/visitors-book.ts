// A listener with state that lasts, and a timer.
import { defineModule, entered, savedField } from "ospec-mud";

const VISITS = savedField<number>("visitors-book.visits");
const GALLERY = "/workshop/gallery";
const HOUR = 3_600_000;

export default defineModule({
  name: "visitors-book",
  setup(api) {
    api.on(entered, (ctx, { actor, to }) => {
      if (to.path !== GALLERY) return;
      const visits = (to.get(VISITS) ?? 0) + 1;
      ctx.world.set(to, VISITS, visits);
      ctx.as(actor).tell(`You sign the book as visitor number ${visits}.`);
    });
    api.every(HOUR, (ctx) => {
      for (const visitor of ctx.world.find(GALLERY)?.occupants ?? [])
        ctx.as(visitor).tell("The gallery clock strikes the hour.");
    });
  },
});
