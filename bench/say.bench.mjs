// Server CPU for one `say` in a room of 500, against 500 bare writes. Remarks come slowly enough that each is written alone.
import { compare, connectAll, drive, nameFor } from "./support/load.mjs";
import { startFloor, startMud, using } from "./support/servers.mjs";
import { room, writeWorld } from "./support/worlds.mjs";

// More lines than any cache holds, as real speech never repeats.
const SCRIPT = Array.from({ length: 20_000 }, (_, i) => [
  `say This is remark number ${i}, and there are more.`,
]);

const PACE = { everyMs: 60 };

export default function measure() {
  const areas = writeWorld({
    hall: { title: "Bench", start: "hall", rooms: { hall: room("The Hall", []) } },
  });
  return using(startMud("--scratch", "--areas", areas), (mud) =>
    using(startFloor(), async (floor) => {
      const [speaker] = await connectAll(mud.port, 500, (i) => [`guest ${nameFor(i)}`]);
      const [bare] = await connectAll(floor.port, 500);
      const heard = SCRIPT.map(([line]) => [line, /You say/]);
      const { a, b, ratio } = await compare(
        () => drive(mud, [speaker], heard, PACE),
        () => drive(floor, [bare], SCRIPT, PACE),
        ({ cpuMicros }) => cpuMicros,
      );
      const figure = `${ratio.toFixed(2)}× 500 bare writes (${(a / 1000).toFixed(2)} ms against ${(b / 1000).toFixed(2)})`;
      return [{ work: "`say` in a room of 500", figure, target: "at most 2×", met: ratio <= 2 }];
    }),
  );
}
