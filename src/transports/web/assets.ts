import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { packageFile } from "../../package-files.js";

interface Asset {
  readonly body: Buffer;
  readonly type: string;
  readonly tag: string;
}

const FILES = new Map<string, readonly [file: string, type: string]>([
  ["/", ["index.html", "text/html"]],
  ["/main.js", ["main.js", "text/javascript"]],
  ["/style.css", ["style.css", "text/css"]],
  ["/icon.svg", ["icon.svg", "image/svg+xml"]],
]);

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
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
    const body = readFileSync(packageFile(`dist/web/${file}`));
    return { body, type, tag: `"${createHash("sha256").update(body).digest("base64url")}"` };
  } catch {
    return undefined;
  }
}

function send(response: ServerResponse, status: number, body: string | Buffer, type = "text/plain"): void {
  const headers = { "Content-Type": `${type}; charset=utf-8`, "Content-Length": Buffer.byteLength(body) };
  response.writeHead(status, headers).end(body);
}

/** Serves the page's files from a fixed list, so that no request can name any other. */
export function pageServer(): RequestListener {
  const loaded = new Map<string, Asset | undefined>();
  return (request, response) => {
    for (const [name, value] of SAFETY_HEADERS) response.setHeader(name, value);
    if (request.method !== "GET" && request.method !== "HEAD")
      return send(response.setHeader("Allow", "GET, HEAD"), 405, "Only GET and HEAD are served here.\n");
    const path = pathOf(request);
    const file = FILES.get(path === "/index.html" ? "/" : path);
    if (!file) return send(response, 404, "There is no such page.\n");
    const asset = loaded.get(path) ?? load(...file);
    loaded.set(path, asset);
    if (!asset) return send(response, 500, 'The web client is not built. Run "npm run build".\n');
    response.setHeader("ETag", asset.tag).setHeader("Cache-Control", "no-cache");
    if (request.headers["if-none-match"]?.includes(asset.tag)) response.writeHead(304).end();
    else send(response, 200, asset.body, asset.type);
  };
}
