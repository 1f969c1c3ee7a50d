// Server CPU for each command, with 50 clients looking about in one room, against the floor.
import { compare, connectAll, drive, nameFor } from "./support/load.mjs";
import { startFloor, startMud, using } from "./support/servers.mjs";
import { LOOKING, writeHall } from "./support/work.mjs";

export default function measure() {
  const areas = writeHall();
  return using(startMud("--scratch", "--areas", areas), (mud) =>
    using(startFloor(), async (floor) => {
      const players = await connectAll(mud.port, 50, (i) => [`guest ${nameFor(i)}`]);
      const bare = await connectAll(floor.port, 50);
      const { a, b, ratio } = await compare(
        () => drive(mud, players, LOOKING),
        () => drive(floor, bare, [["look"]]),
        ({ cpuMicros }) => cpuMicros,
      );
      const figure = `${ratio.toFixed(2)}× the floor's CPU (${a.toFixed(1)} µs against ${b.toFixed(1)})`;
      return [{ work: "50 clients looking", figure, target: "at most 1.5×", met: ratio <= 1.5 }];
    }),
  );
}
