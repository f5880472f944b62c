// Prints the most writes and dials that a relay gets in ten minutes, once it has banned a device.
// The page's own relay client plays for half an hour, on a fake clock, through one other relay.
import { Device, mostWithin, relay, simulate, timesOf, wait } from "../tests/scripts/relay-rig.mjs";

const SECONDS_A_MOVE = 5;

simulate();
const [good, hostile] = [relay(), relay()];
const host = new Device([good, hostile]);
const guests = [new Device([good], { host }), new Device([good], { host })];
for (let move = 0; move < 1800 / SECONDS_A_MOVE; move++) {
  if (move === 4) Object.assign(hostile, { ways: ["bans"], log: [] });
  host.sendAll(...guests.map((guest) => [guest, `state ${move}`]));
  await wait(SECONDS_A_MOVE);
}
console.log(mostWithin(600, timesOf(hostile, "dial", "EVENT")));
