// Serves scripted relays on loopback, one for each path, and prints the port.
// Each line of input is JSON: a list of ways for each path, or "silence". It is echoed once done.
import { createInterface } from "node:readline";
import { WebSocketServer } from "ws";
import { ScriptedRelay } from "./scripted-relay.mjs";

const relays = {};
const relayAt = (path) => (relays[path] ??= new ScriptedRelay());

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () =>
  console.log(server.address().port),
);
server.on("connection", (socket, request) => {
  const receive = relayAt(request.url).connect(socket);
  socket.on("message", (data) => receive(String(data)));
});

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  if (order === "silence") for (const relay of Object.values(relays)) relay.silenceSockets();
  else for (const [path, ways] of Object.entries(order)) relayAt(path).ways = ways;
  console.log(line);
}
process.exit();
