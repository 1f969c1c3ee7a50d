// CircleMUD's world as the corpus has it. That copy has no shop files, so one shop of our own is added.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const CIRCLE31 = fileURLToPath(new URL("../../../../shared/corpus/circle31", import.meta.url));
export const TRANSCRIPT = fileURLToPath(new URL("midgaard.transcript", import.meta.url));

const SHOP = [
  "v3.0~",
  "#1~",
  3020,
  3021,
  3022,
  -1,
  1.2,
  0.6,
  "WEAPON",
  "ARMOR",
  "LIGHT",
  -1,
  ...Array(7).fill("~"),
  0,
  0,
  3003,
  0,
  3011,
  -1,
  0,
  28,
  0,
  0,
  "$~",
];

export function copyWithShop(folder) {
  cpSync(CIRCLE31, folder, { recursive: true });
  mkdirSync(join(folder, "shp"), { recursive: true });
  writeFileSync(join(folder, "shp/30.shp"), `${SHOP.join("\n")}\n`);
  return folder;
}
