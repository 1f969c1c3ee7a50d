import { writeFileSync } from "node:fs";
import { connect as connectPlain } from "node:net";
import { createServer } from "node:tls";
import { describe, expect, onTestFinished, test } from "vitest";
import { Certificate } from "../../../src/transports/sockets/certificate.js";
import { Gate } from "../../../src/transports/sockets/gate.js";
import { listen } from "../../../src/transports/sockets/listen.js";
import { EchoHost } from "../echo-host.js";
import { eventually, Peer, serving } from "../telnet/peer.js";
import { dial, issue, lacksOpenssl } from "./issue.js";

describe.skipIf(lacksOpenssl)("TLS (needs openssl)", () => {
  test("a renewal reaches every server and disturbs no open link; a broken one changes nothing", async () => {
    const first = issue("first");
    const reports = [];
    const certificate = new Certificate({ ...first, checkEveryMs: 10, report: (text) => reports.push(text) });
    const other = certificate.secure(createServer((socket) => socket.on("error", () => {}).end("hello")));
    onTestFinished(() => void other.close());
    onTestFinished(() => certificate.close());
    const otherPort = await listen(other, 0, "127.0.0.1");
    const { port } = await serving(new EchoHost(), { certificate });
    const early = dial(port, first.ca, "first");
    await early.until("name: ");

    writeFileSync(first.certFile, "half written");
    await eventually(() => expect(reports).toEqual([expect.stringContaining("The old one stays in use.")]));
    await dial(port, first.ca, "first").until("name: ");

    const second = issue("second", first.folder);
    await eventually(() => expect(reports.at(-1)).toContain("Renewed"));
    await dial(port, second.ca, "second").until("name: ");
    await dial(otherPort, second.ca, "second").until("hello");
    expect(await early.ask("look\n")).toContain("[look]");
  });

  test("plain text on the TLS port frees its place, and a refusal is readable", async () => {
    const files = issue("mud");
    const [host, certificate] = [new EchoHost(), new Certificate(files)];
    onTestFinished(() => certificate.close());
    const { port } = await serving(host, { certificate, gate: new Gate({ connections: 1 }) });
    const plain = new Peer(connectPlain(port, "127.0.0.1"));
    plain.send("guest ann\r\n");
    await plain.hungUp();
    await dial(port, files.ca, "mud").until("name: ");
    await dial(port, files.ca, "mud").until("The server is full.");
    expect(host.seats).toHaveLength(1);
  });

  test("files that cannot serve are named, with the cause", () => {
    const [one, two] = [issue("one"), issue("two")];
    expect(() => new Certificate({ ...one, keyFile: two.keyFile })).toThrow("does not belong to");
    expect(() => new Certificate({ ...one, certFile: one.keyFile })).toThrow("holds no TLS certificate");
    expect(() => new Certificate({ ...one, keyFile: `${one.keyFile}x` })).toThrow("no such file");
  });
});
