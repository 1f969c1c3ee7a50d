import { join } from "node:path";
import { expect, test } from "vitest";
import { run, startServer } from "../support/server.js";
import { folderOf } from "../support/world.js";

const LAB = `start: hall
rooms:
  hall: { title: The Hall, contents: [axe, sum] }
things:
  axe: { name: an axe, weight: 3 }
  sum: { name: "=1+1", ids: [sum], description: "\\e[2J@x, \\x9by" }
`;

test("the area files are queried as text, JSON and CSV", async () => {
  const areas = folderOf({ "lab.yaml": LAB });
  const query = (...args) => run(["query", "--areas", areas, "--blueprints", ...args]);
  const [text, json, csv, none, bad] = await Promise.all([
    query("/lab/*", "--show", "description"),
    query("/lab/*[weight > 2]", "--json", "--show", "weight,cost"),
    query("/lab/sum", "--csv", "--show", "0 - weight"),
    query("/lab/*[weight > 9]", "--json"),
    query("/lab/*[wieght]"),
  ]);
  expect(text.stdout).toContain("/lab/axe   an axe");
  expect(text.stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  expect(JSON.parse(json.stdout)).toMatchObject([{ path: "/lab/axe", name: "an axe", weight: 3 }]);
  expect(csv.stdout).toBe("path,name,0 - weight\n/lab/sum,'=1+1,-1\n");
  expect(none).toMatchObject({ code: 1, stdout: "[]\n" });
  expect(bad).toMatchObject({ code: 2, stderr: expect.stringMatching(/column 8.*"weight"/) });
}, 30_000);

test("with --data it reads the saved world, also while that is served", async () => {
  const [areas, data] = [folderOf({ "lab.yaml": LAB }), join(folderOf(), "data")];
  const server = await startServer(["--areas", areas, "--data", data]);
  const ada = await server.login("create ada a long enough secret");
  const lying = async (...place) =>
    (await run(["query", ...place, "--csv", "/lab/hall.i[weight > 2]"])).stdout;
  expect(await lying("--data", data)).toContain("an axe");
  expect(await ada.send("get axe")).toContain("You take an axe.");
  expect(await lying("--data", data)).toBe("path,name\n");
  expect(await lying("--areas", areas)).toContain("an axe");
  expect(await ada.send("drop axe")).toContain("You drop an axe.");
  await server.stop();
  expect(await lying("--data", data)).toContain("an axe");
}, 60_000);
