// A listener with state that lasts, and a timer.
import { defineModule, entered, savedField } from "ospec-mud";

const VISITS = savedField<number>("visitors-book.visits");
const GALLERY = "/workshop/gallery";
const HOUR = 3_600_000;

export default defineModule({
  name: "visitors-book",
  setup(api) {
    api.on(entered, (moment, { actor, to }) => {
      if (to.path !== GALLERY) return;
      const visits = (to.get(VISITS) ?? 0) + 1;
      moment.world.set(to, VISITS, visits);
      moment.as(actor).tell(`You sign the book as visitor number ${visits}.`);
    });
    api.every(HOUR, (moment) => {
      for (const visitor of moment.world.find(GALLERY)?.occupants ?? [])
        moment.as(visitor).tell("The gallery clock strikes the hour.");
    });
  },
});
