// The fields of a version 1 position, as docs/links.md lays them out. The layout is frozen.
import { damaged } from "../link/envelope.js";

/**
 * @typedef {{ action: string, cards: string[], suit: string, alone: boolean, seat: number }} Move
 * @typedef {ReturnType<typeof readPosition>} Position
 */

const SUITS = [..."CDHS"];
const DECK = SUITS.flatMap((suit) => [..."9TJQKA"].map((rank) => rank + suit));
const ACTIONS = "pass keep swap flip dummy alone together took left buried discard bury".split(" ");
/** @type {Partial<Move>[]} By code. */
const MOVES = [
  ...DECK.map((card) => ({ action: "play", cards: [card] })),
  ...[false, true].flatMap((alone) => SUITS.map((suit) => ({ action: "call", suit, alone }))),
  ...ACTIONS.map((action) => ({ action })),
];
/** @type {Record<string, number>} */
const CARDS_AFTER = { discard: 1, bury: 5 };

/** @type {<T>(value: T | undefined) => T} */
const present = (value) => {
  if (value === undefined) throw damaged();
  return value;
};
/** @type {<T>(count: number, read: () => T) => T[]} */
const times = (count, read) => Array.from({ length: count }, () => read());

/** @param {Uint8Array} content */
export function readPosition(content) {
  const bytes = content.values();
  const byte = () => present(bytes.next().value);
  const pair = () => 256 * byte() + byte();
  const seat = (number = byte()) => present([0, 1, 2][number]);
  const cards = (count = byte()) => times(count, () => present(DECK[byte()]));
  const words = () => new TextDecoder().decode(new Uint8Array(times(pair(), byte)));
  /** @returns {Move} */
  const move = () => {
    const code = byte(); // 64 times the seat, plus the move's own code.
    const { action = "", ...known } = present(MOVES[code % 64]);
    const after = cards(CARDS_AFTER[action] ?? 0);
    return { action, cards: after, suit: "", alone: false, ...known, seat: seat(code >> 6) };
  };
  const option = () => ({
    move: move(),
    asGood: Boolean(byte()),
    win: pair() / 10,
    points: pair() / 100,
    chances: times(3, byte),
  });

  const [flags, target, points] = times(3, byte);
  const position = {
    exchange: Boolean(flags & 1),
    stickTheDealer: Boolean(flags & 2),
    dummy: Boolean(flags & 4),
    defendAlone: Boolean(flags & 8),
    target,
    march: points >> 4,
    loneMarch: points & 15,
    seat: seat(),
    dealer: seat(),
    scores: times(3, byte),
    dealt: cards(),
    received: cards(),
    upcard: cards().at(0),
    history: times(byte(), move),
    shown: cards(),
    winners: times(byte(), seat),
    options: times(byte(), option),
    reason: words(),
    question: words(),
  };
  present(position.options[0]);
  return position;
}
