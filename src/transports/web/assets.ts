import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { entriesOf } from "../../engine/page.js";
import { PAGE_LABELS } from "../../engine/page-labels.js";
import { packageFile } from "../../package-files.js";
import { type Speaker, speaking } from "../../text/language.js";
import { plain } from "../../text/markup.js";
import { messageOf } from "../../world/messages.js";
import type { Front } from "./protocol.js";
import { type Asset, assetOf, type Site } from "./site.js";

const FILES = new Map<string, readonly [file: string, type: string]>([
  ["/", ["index.html", "text/html"]],
  ["/style.css", ["style.css", "text/css"]],
  ["/icon.svg", ["icon.svg", "image/svg+xml"]],
]);

/** The build names the scripts that the page loads only when it needs them. */
function builtFiles(): typeof FILES {
  const folder = packageFile("dist/web");
  const scripts = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".js")) : [];
  return new Map([...FILES, ...scripts.map((file) => [`/${file}`, [file, "text/javascript"]] as const)]);
}

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
];

const SAFETY_HEADERS = new Map([
  ["Content-Security-Policy", POLICY.join("; ")],
  ["X-Content-Type-Options", "nosniff"],
  ["Referrer-Policy", "no-referrer"],
  ["Cross-Origin-Opener-Policy", "same-origin"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
]);

export const pathOf = ({ url = "/" }: IncomingMessage): string => url.split("?", 1)[0] ?? "/";

function load(file: string, type: string): Asset | undefined {
  try {
    return assetOf(readFileSync(packageFile(`dist/web/${file}`)), type);
  } catch {
    return undefined;
  }
}

function send(response: ServerResponse, status: number, body: string | Buffer, type = "text/plain"): void {
  const charset = /^text|xml$/.test(type) ? "; charset=utf-8" : "";
  const headers = { "Content-Type": type + charset, "Content-Length": Buffer.byteLength(body) };
  response.writeHead(status, headers).end(body);
}

const escaped = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The page with its world's front in it, so that it is right from the first paint. */
function filledIn(html: Asset, front: Front): Asset {
  const parts: Record<string, string> = {
    ...Object.fromEntries(
      entriesOf(PAGE_LABELS).map((entry) => [entry.name, escaped(plain(messageOf(entry)({})))]),
    ),
    language: escaped(front.language),
    title: escaped(front.title),
    icon: escaped(front.icon),
    head: [
      ...front.styles.map((href) => `<link rel="stylesheet" class="world" href="${escaped(href)}">`),
      `<script id="front" type="application/json">${JSON.stringify(front).replaceAll("<", "\\u003c")}</script>`,
    ].join(""),
  };
  const filled = String(html.body).replace(
    /<!-- (head) -->|%([a-zA-Z]+)%/g,
    (_, head, name) => parts[head ?? name] ?? "",
  );
  return assetOf(filled, html.type);
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return "";
  }
}

/** Serves the page's files and its world's from fixed lists, so that no request can name any other. */
export function pageServer(speaker: Speaker, site: Site): RequestListener {
  const files = builtFiles();
  const loaded = new Map<string, Asset | undefined>();
  const built = (file: string, type: string): Asset | undefined => {
    const asset = loaded.get(file) ?? load(file, type);
    loaded.set(file, asset);
    return asset && type === "text/html"
      ? speaking(speaker, () => filledIn(asset, site.current.front))
      : asset;
  };
  return (request, response) => {
    for (const [name, value] of SAFETY_HEADERS) response.setHeader(name, value);
    if (request.method !== "GET" && request.method !== "HEAD")
      return send(response.setHeader("Allow", "GET, HEAD"), 405, "Only GET and HEAD are served here.\n");
    const path = pathOf(request);
    const file = files.get(path === "/index.html" ? "/" : path);
    const asset = file ? built(...file) : site.current.assets.get(decoded(path));
    if (!asset && !file) return send(response, 404, "There is no such page.\n");
    if (!asset) return send(response, 500, 'The web client is not built. Run "npm run build".\n');
    response.setHeader("ETag", asset.tag).setHeader("Cache-Control", "no-cache");
    if (request.headers["if-none-match"]?.includes(asset.tag)) response.writeHead(304).end();
    else send(response, 200, asset.body, asset.type);
  };
}
