// Tests the relay client against the real relays that RELAYS names. test_relay.py runs it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { WebSocket } from "ws";
import { findRelays } from "../../static/js/relay/index.js";
import { Device, KINDS, openPage } from "./relay-rig.mjs";

openPage();

let probeAnswered;
globalThis.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.on("error", () => {}); // A browser only closes the socket.
    this.on("message", (data) => /^\["EOSE", ?"probe"/.test(data) && probeAnswered());
  }
};

async function until(device, type, done) {
  while (!done()) await once(device.connection, type);
}

for (const url of process.env.RELAYS.split(" ")) {
  test(`${url} passes the trial with the preferred kind`, async () => {
    assert.deepEqual(await findRelays([url], KINDS, 1), [[url], KINDS[0]]);
  });

  for (const kind of KINDS) {
    test(`${url} keeps the latest, passes it on and answers a probe, with kind ${kind}`, async () => {
      const pat = new Device([{ url }], { kind });
      for (const text of ["outdated", "latest"]) {
        pat.send({ key: "" }, text, "door");
        await until(pat, "delivered", () => pat.connection.delivered);
      }
      const sam = new Device([{ url }], { kind, host: pat });
      sam.send(pat, "x".repeat(2500));
      await until(pat, "heard", () => pat.heard.length);
      await until(sam, "heard", () => sam.heard.length);
      await until(sam, "reach", () => sam.reach === "up");
      assert.deepEqual([pat.heard, sam.heard, pat.reach], [["x".repeat(2500)], ["latest"], "up"]);
      sam.connection.close();
      await new Promise((resolve) => {
        probeAnswered = resolve;
        document.dispatchEvent(new Event("visibilitychange"));
      });
      pat.connection.close();
    });
  }
}
