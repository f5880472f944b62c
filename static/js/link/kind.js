// The page's one test of what a link is. It agrees with euchre3/formats/envelope.py, and
// tests/fixtures/link-handling.json holds both to the same cases.

export const MAX_LENGTH = 10_000;
/** @param {Start} start */
export const isNewer = ({ kind, version }) => version > (kind === "p" ? 3 : 2);

/** A BOM, zero-width spaces, direction marks, and the selectors that make a suit an emoji. */
const INVISIBLE = /[\ufeff\u200b-\u200f\u2060]|\ufe0e|\ufe0f/g;
/** White space, ">" and those invisible characters, as an address bar escapes them. */
const ESCAPED = "%(?:20|0a|0d|09|3e|c2%a0|e2%80%8[b-f]|e2%81%a0|ef%bb%bf|ef%b8%8[ef])";
/** What wrapping, quoting in a reply, a mail's soft break and an address bar put into a link. */
const GAP = `(?:[\\s\\x85>=]|${ESCAPED})`;
const START =
  `(?:(#|%23)${GAP}*|(?<![a-z0-9]))` +
  `([phg])${GAP}*([1-9][0-9]{0,3})${GAP}*-(?=(${GAP}*[a-z2-7]{12})?)`;

/**
 * @typedef {"p" | "h" | "g"} Kind A position, a hand or a game.
 * @typedef {object} Start A place in some text where a link may begin.
 * @property {Kind} kind
 * @property {number} version
 * @property {boolean} marked Whether it follows a "#".
 * @property {boolean} long Whether a run of digits follows it.
 * @property {string} rest All the text after its hyphen.
 */

/**
 * The likeliest first, as a title above a link may look like the start of one.
 * @param {string} text
 * @returns {Start[]}
 */
export function linkStarts(text) {
  const clean = text.slice(0, MAX_LENGTH).replace(INVISIBLE, "").toLowerCase();
  const starts = [...clean.matchAll(new RegExp(START, "g"))].map((match) => {
    const [whole, mark, kind, version, digits] = match;
    return {
      kind: /** @type {Kind} */ (kind),
      version: Number(version),
      marked: Boolean(mark),
      long: Boolean(digits),
      rest: clean.slice(match.index + whole.length),
    };
  });
  /** @param {Start} start */
  const doubt = (start) => (start.marked ? 0 : 2) + (isNewer(start) ? 1 : 0);
  // Without its "#", only a run of digits tells a link from words such as "G2-final".
  return starts.filter((start) => start.marked || start.long).sort((a, b) => doubt(a) - doubt(b));
}

/** @param {string} text */
export const withoutGaps = (text) => text.replace(new RegExp(GAP, "g"), "");

/**
 * What the address links to, even if the link then turns out to be damaged.
 * @param {string} address
 * @returns {Kind | undefined}
 */
export function linkKind(address) {
  const starts = linkStarts(address);
  return (starts.find((start) => start.long) ?? starts[0])?.kind;
}
