// This bundle carries a table's messages through Nostr relays, and is fetched on request.
// euchre3/web/remote is its other side, and docs/remote.md says what goes over the wire.
//
// A Connection has one Outbox, and a RelayLink for each relay. A link reads through a Subscription
// and an Inbox, and writes through a Writer. Before any of that, trial.js chooses the relays.
export { Connection } from "./connection.js";
export { makeKeys } from "./sealing.js";
export { qrCode, sendLink } from "./sharing.js";
export { checkRelay, findRelays } from "./trial.js";
