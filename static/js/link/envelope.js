// Opens a link's envelope: its content, with a length before it and a checksum after it, in base
// 32. euchre3/formats/envelope.py seals it, and docs/links.md has the layout.
import CRC32 from "crc-32";
import { base32 } from "rfc4648";
import { isNewer, linkStarts, MAX_LENGTH, withoutGaps } from "./kind.js";

const LENGTH_BYTES = 2;
const CHECKSUM_BYTES = 4;
const MOST_STARTS = 10;

/** For the readers of a link's content, when its checksum holds but its content makes no sense. */
export const damaged = () =>
  new Error("The link is damaged: it holds something that no game could.");

/**
 * @typedef {object} Envelope
 * @property {import("./kind.js").Kind} kind
 * @property {number} version
 * @property {Uint8Array<ArrayBuffer>} content
 */

/**
 * The envelope of the first link in the text. Throws an Error that names the cause.
 * @param {string} text
 * @returns {Envelope}
 */
export function unseal(text) {
  if (text.length > MAX_LENGTH) {
    const limit = MAX_LENGTH.toLocaleString("en");
    throw new Error(`That is too long for a link: the limit is ${limit} characters.`);
  }
  const faults = [];
  for (const start of linkStarts(text).slice(0, MOST_STARTS)) {
    try {
      return opened(start);
    } catch (fault) {
      faults.push(fault);
    }
  }
  throw faults[0] ?? new Error("That is not a link to a position, a hand or a game.");
}

/** @param {import("./kind.js").Start} start */
function opened(start) {
  const { kind, version, rest } = start;
  if (isNewer(start)) {
    throw new Error(`This is a version ${version} link. Open it in a newer release.`);
  }
  const digits = withoutGaps(rest);
  const end = LENGTH_BYTES + new DataView(decoded(digits, LENGTH_BYTES).buffer).getUint16(0);
  const bytes = decoded(digits, end + CHECKSUM_BYTES);
  const content = bytes.slice(LENGTH_BYTES, end);
  // The library gives its checksums as signed numbers.
  const checksum = CRC32.buf(content, CRC32.str(`${kind}${version}-`));
  if (checksum !== new DataView(bytes.buffer).getInt32(end)) {
    throw new Error("The link has been altered or cut short: its checksum doesn’t match.");
  }
  return { kind, version, content };
}

/**
 * The first `size` bytes. Whatever follows their digits is not the link's.
 * @param {string} digits
 * @param {number} size
 */
function decoded(digits, size) {
  const wanted = Math.ceil((8 * size) / 5);
  if (digits.length < wanted) {
    throw new Error("The link is cut short. Ask for it again, and copy all of it.");
  }
  const own = digits.slice(0, wanted);
  if (/[^a-z2-7]/.test(own)) throw new Error("The link has been altered or cut short.");
  // The library reads whole groups of eight digits, and "A" is the digit zero.
  return base32.parse(own.toUpperCase().padEnd(8 * Math.ceil(wanted / 8), "A")).slice(0, size);
}
