// Reads a link to a position, as euchre3/coach/links.py writes it. docs/links.md has the layout.
const VERSION = 1;
const MAX_LENGTH = 10_000;
const DIGITS = "abcdefghijklmnopqrstuvwxyz234567";
const SUITS = [..."CDHS"];
const DECK = SUITS.flatMap((suit) => [..."9TJQKA"].map((rank) => rank + suit));
const MOVES = [
  ...DECK.map((card) => ({ action: "play", cards: [card] })),
  ...[false, true].flatMap((alone) => SUITS.map((suit) => ({ action: "call", suit, alone }))),
  ..."pass keep swap flip dummy alone together took left buried discard bury".split(" ").map((action) => ({ action })),
];
const CARDS_AFTER = { discard: 1, bury: 5 };

function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function decoded(digits, size) {
  const wanted = Math.ceil((8 * size) / 5);
  if (digits.length < wanted) throw new Error("The link is cut short. Ask for it again, and copy all of it.");
  const values = [...digits.slice(0, wanted)].map((digit) => DIGITS.indexOf(digit));
  if (values.includes(-1)) throw new Error("The link has been altered or cut short.");
  const bits = values.map((value) => value.toString(2).padStart(5, "0")).join("");
  return bits.match(/.{8}/g).slice(0, size).map((byte) => parseInt(byte, 2));
}

const number = (bytes) => bytes.reduce((sum, byte) => sum * 256 + byte, 0);

function unseal(link) {
  if (link.length > MAX_LENGTH) throw new Error("That is too long for a link: the limit is 10,000 characters.");
  const [, version, rest] = /p(\d+)-(.*)/s.exec(link.toLowerCase());
  if (+version !== VERSION) throw new Error(`This is a version ${version.slice(0, 4)} link. Open it in a newer release.`);
  const digits = rest.replace(/[\s>]|%(20|0a|0d|09|3e)/g, "");
  const data = decoded(digits, number(decoded(digits, 2)) + 6);
  const content = data.slice(2, -4);
  if (crc32([...new TextEncoder().encode(`p${VERSION}-`), ...content]) !== number(data.slice(-4))) {
    throw new Error("The link has been altered or cut short: its checksum doesn’t match.");
  }
  return content;
}

/** Throws an Error that names the cause. */
export function readPosition(link) {
  const bytes = unseal(link);
  const damaged = () => { throw new Error("The link is damaged: it holds something that no game could."); };
  const byte = () => bytes.shift() ?? damaged();
  const times = (count, read) => Array.from({ length: count }, read);
  const pair = () => number(times(2, byte));
  const seat = (value = byte()) => (value < 3 ? value : damaged());
  const cards = (count = byte()) => times(count, () => DECK[byte()] ?? damaged());
  const words = () => new TextDecoder().decode(new Uint8Array(times(pair(), byte)));
  const move = () => {
    const code = byte(), known = MOVES[code & 63] ?? damaged();
    return { cards: cards(CARDS_AFTER[known.action] ?? 0), ...known, seat: seat(code >> 6) };
  };
  const [flags, target, points] = times(3, byte);
  const position = {
    exchange: Boolean(flags & 1), stuck: Boolean(flags & 2), dummy: Boolean(flags & 4), target, march: points >> 4,
    seat: seat(), dealer: seat(), scores: times(3, byte),
    dealt: cards(), received: cards(), upcard: cards()[0],
    history: times(byte(), move),
    shown: cards(), winners: times(byte(), () => seat()),
    options: times(byte(), () => ({
      move: move(), asGood: byte(), win: pair() / 10, points: pair() / 100, made: byte(), march: byte(), euchred: byte(),
    })),
    reason: words(), question: words(),
  };
  return position.options.length ? position : damaged();
}
