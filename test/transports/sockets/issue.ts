import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "node:tls";
import { folderOf } from "../../support/world.js";
import { Peer } from "../telnet/peer.js";

export const lacksOpenssl = spawnSync("openssl", ["version"]).error !== undefined;

/** Writes a self-signed certificate for `name`, and its key. */
export function issue(name: string, folder = folderOf()) {
  const [certFile, keyFile] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=${name}`;
  execFileSync("openssl", [...request.split(" "), "-out", certFile, "-keyout", keyFile], { stdio: "ignore" });
  return { folder, certFile, keyFile, ca: readFileSync(certFile) };
}

export const dial = (port, ca, servername) => new Peer(connect({ port, host: "127.0.0.1", ca, servername }));
