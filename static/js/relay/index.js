// What play across devices needs of the browser. It is a bundle of its own, fetched on request.
// euchre3/web/remote is its other side, and docs/remote.md says what goes over the wire.
export { checkRelay } from "./check.js";
export { Connection } from "./connection.js";
export { keepAwake, qrCode, sendLink } from "./device.js";
export { makeKeys } from "./sealing.js";
