// The connection check. A relay's "OK" doesn't prove that it kept an event, so it is read back.
import { now, setClock } from "./clock.js";
import { KIND, makeKeys, Sealer } from "./sealing.js";
import { CONNECT_MS, Relay } from "./socket.js";

/** As long as the longest message of a game. */
const SAMPLE = "x".repeat(2000);

/**
 * "works", or the step that failed: "unreachable", "refuses" or "forgets".
 * @param {string} url
 */
export async function checkRelay(url) {
  await setClock();
  const sealer = new Sealer(makeKeys()[0]);
  const relay = new Relay(url);
  let failure = "unreachable";
  try {
    await relay.connect({ timeout: CONNECT_MS });
    failure = "refuses";
    await relay.publish(sealer.seal(sealer.publicKey, "check", SAMPLE, now()));
    return await new Promise((resolve) => {
      relay.subscribe([{ kinds: [KIND], "#p": [sealer.publicKey] }], {
        onevent: (event) => sealer.open(event) === SAMPLE && resolve("works"),
        onclose: () => resolve("forgets"),
        // Some relays answer before they have stored it, and send it a moment after the rest.
        oneose: () => setTimeout(resolve, 1000, "forgets"),
      });
    });
  } catch {
    return failure;
  } finally {
    relay.close();
  }
}
