// The relay client against a stand-in socket and clock. test_relay.py runs it.
import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { Inbox } from "../../static/js/relay/inbox.js";
import { makeKeys, Sealer } from "../../static/js/relay/sealing.js";
import { Socket } from "../../static/js/relay/socket.js";

const turn = () => new Promise(setImmediate);
const sockets = [];

globalThis.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  sent = [];
  constructor() {
    sockets.push(this);
    queueMicrotask(() => this.onopen());
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  events() {
    return this.sent.filter(([type]) => type === "EVENT").map(([, event]) => event.id);
  }
  answer(...message) {
    this.onmessage({ data: JSON.stringify(message) });
    return turn();
  }
};

beforeEach(() => {
  sockets.length = 0;
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout"] });
});

test("only its reader can open a message, even among those who hold the invite", () => {
  const door = "ab".repeat(32);
  const [host, sam, kim] = [0, 1, 2].map(() => new Sealer(makeKeys()[0], door));
  const overTheWire = (event) => JSON.parse(JSON.stringify(event));
  const toSam = overTheWire(host.seal(sam.publicKey, "state", "JH", 1));
  const toAll = overTheWire(host.seal(host.publicKey, "door", "open", 1));
  const kims = overTheWire(kim.seal(host.publicKey, "state", "pass", 1));
  assert.equal(host.open({ ...kims, pubkey: sam.publicKey }), undefined);
  assert.equal(sam.open({ ...toSam, created_at: 2 }), undefined);
  assert.deepEqual([sam.open(toSam), kim.open(toSam)], ["JH", undefined]);
  assert.deepEqual([host.open(kims), sam.open(kims)], ["pass", undefined]);
  assert.deepEqual([kim.open(toAll), new Sealer(makeKeys()[0]).open(toAll)], ["open", undefined]);
});

test("a flood comes through slowly, and holds up no peer's latest message", () => {
  const heard = [];
  const inbox = new Inbox(
    (sender) => sender === "sam",
    ({ pubkey, created_at }) => heard.push(`${pubkey} ${created_at}`),
  );
  const add = (pubkey, created_at, content = "") =>
    inbox.add({ pubkey, created_at, content, tags: [["d", "state"]] });
  for (let time = 0; time < 5000; time++) {
    add(`stranger${time}`, time);
    add("sam", time);
  }
  add("sam", 1);
  add("sam", 9999, "x".repeat(5000));
  mock.timers.tick(40);
  assert.deepEqual(heard.sort(), ["sam 4999", "stranger0 0", "stranger1 1"]);
  for (let tick = 0; tick < 200; tick++) mock.timers.tick(40);
  assert.ok(heard.length < 40);
});

async function opened() {
  const outbox = new Map([["host state", { id: "first" }]]);
  const owner = { filter: {}, outbox, changed() {}, patience: () => 500 };
  const socket = new Socket("ws://127.0.0.1:1", owner, () => {});
  await socket.open();
  await turn();
  return { socket, outbox };
}

test("told to slow down, it waits and then sends only the latest", async () => {
  const { socket, outbox } = await opened();
  await sockets[0].answer("OK", "first", false, "rate-limited: slow down");
  for (const id of ["second", "third"]) {
    outbox.set("host state", { id });
    socket.flush();
  }
  mock.timers.tick(1999);
  await turn();
  assert.deepEqual(sockets[0].events(), ["first"]);
  mock.timers.tick(1);
  await turn();
  assert.deepEqual(sockets[0].events(), ["first", "third"]);
});

test("a relay that swallows a message counts as down until it takes one", async () => {
  const { socket } = await opened();
  await sockets[0].answer("EOSE", sockets[0].sent[0][1]);
  assert.equal(socket.state, "up");
  mock.timers.tick(4400);
  await turn();
  assert.equal(socket.state, "down");
  mock.timers.tick(1000);
  await turn();
  await sockets[1].answer("EOSE", sockets[1].sent[0][1]);
  assert.deepEqual([socket.state, sockets[1].events()], ["down", ["first"]]);
  await sockets[1].answer("OK", "first", true, "");
  assert.equal(socket.state, "up");
});
