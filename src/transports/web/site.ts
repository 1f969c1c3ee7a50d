// What a world adds to the page: its wording, its look and its modules' panels, and the files that those need.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import type { Engine } from "../../engine/engine.js";
import { LABELS, MODULE_PANELS, textsToSend } from "../../engine/page.js";
import { page } from "../../host/world-keys/page.js";
import {
  isElsewhere,
  type PublicFile,
  publicFile,
  referredToBy,
} from "../../host/world-keys/public-files.js";
import { languageOf, speaking } from "../../text/language.js";
import { isSameList } from "../../world/groups.js";
import { cssOf } from "./look.js";
import type { Front } from "./protocol.js";

export interface Asset {
  readonly body: Buffer;
  readonly type: string;
  readonly tag: string;
}

const hashOf = (content: string | Buffer): string =>
  createHash("sha256").update(content).digest("base64url").slice(0, 16);

export const assetOf = (content: string | Buffer, type: string): Asset => ({
  body: Buffer.from(content),
  type,
  tag: `"${hashOf(content)}"`,
});

const stampOf = (file: PublicFile | string): string =>
  typeof file === "string" ? file : `${file.path} ${file.stamp}`;

/** Each step is encoded, with the quote and the brackets that would end an address in CSS. */
const encoded = (path: string): string =>
  path.replace(/[^\w./~-]/gu, (character) => Buffer.from(character).toString("hex").replace(/../g, "%$&"));

/** One state of the site. Only what is in `assets` is ever served, so no request can name any other file. */
class Edition {
  /** By path, decoded. */
  readonly assets = new Map<string, Asset>();
  readonly front: Front;
  /** How each file was found, even one that was missing. */
  readonly #stamps = new Map<string, string>();

  constructor(private readonly engine: Engine) {
    const { world } = engine;
    const look = page.in(world.definitions) ?? {};
    const panels = world.registry(MODULE_PANELS).all();
    const named = (name: string | undefined): string | undefined => name && this.#file(posix.normalize(name));
    const css = cssOf(look, (name) => this.#file(name));
    const styles = [
      ...panels.map(({ name, style }) => style && this.#sheet(`modules/${name}/panel.css`, style)),
      css && this.#add("look.css", css, "text/css"),
      named(look.stylesheet),
    ];
    const scripts = panels.map(({ name, script }) =>
      this.#add(`panels/${name}.js`, script, "text/javascript"),
    );
    const labels = speaking(world, () => textsToSend(world.registry(LABELS).all()));
    const language = languageOf(world).tag;
    const front = {
      title: look.title ?? engine.title,
      language,
      labels,
      icon: named(look.icon) ?? "icon.svg",
      theme: look.theme,
      styles: styles.flatMap((address) => address || []),
      scripts,
      panelsVersion: hashOf(JSON.stringify([language, labels, scripts, [...world.leftOut.features]])),
    };
    this.front = { ...front, version: hashOf(JSON.stringify(front)) };
  }

  get isStale(): boolean {
    return [...this.#stamps].some(([name, stamp]) => stampOf(this.#find(name)) !== stamp);
  }

  #find(name: string): PublicFile | string {
    const { areas } = this.engine.options;
    return areas === undefined || isElsewhere(name) ? "is in no world's folder" : publicFile(areas, name);
  }

  /** Returns its address, which changes with its content and with that of the files in `uses`. */
  #add(path: string, content: string | Buffer, type: string, uses: readonly unknown[] = []): string {
    const asset = assetOf(content, type);
    this.assets.set(`/${path}`, asset);
    return `${encoded(path)}?v=${hashOf(asset.tag + uses)}`;
  }

  /** A stylesheet keeps its place among the world's files, so that the addresses in it lead to them. */
  #sheet(name: string, css: string): string {
    const uses = referredToBy(name, css).map((other) => this.#stamps.has(other) || this.#file(other));
    return this.#add(`world/${name}`, css, "text/css", uses);
  }

  #file(name: string): string | undefined {
    const file = this.#find(name);
    this.#stamps.set(name, stampOf(file));
    if (typeof file === "string") return undefined;
    let bytes: Buffer;
    try {
      bytes = readFileSync(file.path);
    } catch (error) {
      this.engine.log.warn("web", `${name} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
      return undefined;
    }
    return file.type === "text/css"
      ? this.#sheet(name, String(bytes))
      : this.#add(`world/${name}`, bytes, file.type);
  }
}

export class Site {
  #edition: Edition | undefined;
  #inputs: readonly unknown[] = [];

  constructor(private readonly engine: Engine) {}

  /** Made again when the area files, the modules or a file that it serves have changed. */
  get current(): Pick<Edition, "assets" | "front"> {
    const { world } = this.engine;
    const inputs = [
      world.definitions,
      world.registry(MODULE_PANELS).revision,
      world.registry(LABELS).revision,
    ];
    if (!this.#edition || !isSameList(inputs, this.#inputs) || this.#edition.isStale)
      this.#edition = new Edition(this.engine);
    this.#inputs = inputs;
    return this.#edition;
  }
}
