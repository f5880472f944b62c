// Words a version 1 position, which holds moves and numbers but no sentences. The rules and words
// here are those of that format, and are frozen with it: later links bring their own.
import { phrase, SUITS, SYMBOLS } from "./signs.js";
import { readPosition } from "./version1-bytes.js";

/** @import { Choice, Option, Puzzle } from "./types.js" */
/** @import { Move, Position } from "./version1-bytes.js" */

/** @type {Record<string, string>} */
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @type {Record<string, string>} */
const LABELS = {
  keep: "Keep",
  swap: "Swap",
  flip: "Flip early",
  pass: "Pass",
  dummy: "Take the dummy",
  alone: "Go alone",
  together: "Defend together",
};
/** @type {Record<string, string>} */
const DEEDS = {
  keep: "didn’t swap",
  swap: "swapped",
  flip: "flipped early",
  pass: "passed",
  dummy: "took the dummy",
  alone: "went alone",
  took: "took the upcard",
  left: "left the upcard",
};

/** @param {string[]} cards */
const signs = (cards) =>
  cards.map(([rank, suit]) => rank.replace("T", "10") + SYMBOLS[SUITS.indexOf(suit)]).join(" ");

/** @type {(position: Position, seat: number) => string} */
const name = (position, seat) => ["You", "Fox", "Owl"][(seat - position.seat + 3) % 3];
/** @param {Position} position */
const callOf = ({ history }) => history.find(({ action }) => action === "call");

/** @param {Position} position */
function heading(position) {
  const { exchange, march, loneMarch } = position;
  const parts = [`${exchange ? "Exchange" : "Cutthroat"} to ${position.target}`];
  if (position.stickTheDealer) parts.push("stick the dealer");
  if (!exchange && !position.dummy) parts.push("no dummy");
  if (!exchange && !position.defendAlone) parts.push("no defending alone");
  if (march !== (exchange ? 2 : 3)) parts.push(`a sweep is ${march}`);
  if (loneMarch !== (exchange ? Math.max(march, 4) : march)) parts.push(`a loner is ${loneMarch}`);
  const call = callOf(position);
  return parts.join(", ") + (call ? ` · ${SUIT_NAMES[call.suit]} are trump` : "");
}

/** @type {(position: Position) => Puzzle["seats"]} */
function seats(position) {
  return [1, 0, 2].map((step) => {
    const seat = (position.seat + step) % 3;
    const roles = [[], ["left"], ["right"]][step];
    if (seat === position.dealer) roles.push("dealer");
    const maker = callOf(position)?.seat;
    if (seat === maker) roles.push("called it");
    const team = seat === maker ? "maker" : "defender";
    const title = `${name(position, seat)} ${position.scores[seat]}`;
    return [title, roles.join(", "), maker === undefined ? "" : team];
  });
}

/** @type {(position: Position, move: Move) => string | undefined} */
function deed({ upcard }, { action, cards, suit, alone }) {
  if (action === "call") return `called ${SUIT_NAMES[suit]}${alone ? " alone" : ""}`;
  if (action === "discard") return cards[0] === upcard ? DEEDS.left : `discarded ${signs(cards)}`;
  return action === "bury" ? `buried ${signs(cards)}` : DEEDS[action];
}

/** @type {(position: Position, upcardShown: boolean) => string} */
function story(position, upcardShown) {
  const told = position.history.flatMap((move) => {
    const done = deed(position, move);
    return done ? `${name(position, move.seat)} ${done}.` : [];
  });
  if (position.upcard && !upcardShown) told.unshift(`Upcard: ${signs([position.upcard])}.`);
  if (position.exchange && position.received.length)
    told.push(`You gave up ${signs(position.dealt)}.`);
  return told.join(" ");
}

/** @type {(position: Position, move: Move, leading: boolean) => string} */
function label(position, { action, cards, suit, alone }, leading) {
  const { upcard, shown } = position;
  if (action === "play") return `${leading ? "Lead" : "Play"} ${signs(cards)}`;
  if (action === "discard") return `${cards[0] === upcard ? "Leave" : "Discard"} ${signs(cards)}`;
  if (action === "bury") return `Keep ${kept(shown, cards)}`;
  if (action !== "call") return LABELS[action] ?? action;
  const up = position.exchange || position.seat === position.dealer ? "Pick it up" : "Order it up";
  return (suit === upcard?.[1] ? up : `Call ${SUIT_NAMES[suit]}`) + (alone ? " alone" : "");
}

/** @type {(hand: string[], buried: string[]) => string} */
const kept = (hand, buried) => signs(hand.filter((card) => !buried.includes(card)));

/** As the table has its buttons. */
const ORDER = ["keep", "swap", "flip", "pass", "alone", "dummy", "together", "call"];

/**
 * In an order that says nothing of which is best.
 * @param {Position} position
 * @param {string[]} labels
 * @returns {Choice[]}
 */
function choices({ options, shown }, labels) {
  /** @param {Move} move */
  const rank = ({ action, alone }) => ORDER.indexOf(action) + Number(alone);
  return options
    .map(({ move }, option) => ({ move, option }))
    .sort((a, b) => labels[a.option].localeCompare(labels[b.option], "en"))
    .sort((a, b) => rank(a.move) - rank(b.move))
    .map(({ move: { action, cards }, option }) => {
      if (action === "play") return { option, card: cards[0] };
      return { option, label: phrase(action === "bury" ? kept(shown, cards) : labels[option]) };
    });
}

/** @type {(option: Position["options"][0], place: number) => Omit<Option, "label">} */
function valued({ asGood, win, points, chances }, place) {
  const cells = [`${win.toFixed(1)}%`, points.toFixed(1), ...chances.map((each) => `${each}%`)];
  if (place === 0) return { verdict: "The coach agrees", note: "best", cells };
  if (asGood) return { verdict: "As good as the coach’s choice", note: "as good", cells };
  return { verdict: "The coach disagrees", note: "", cells };
}

/** @type {Record<string, string>} By the action of the advised move. */
const INSTRUCTIONS = { bury: "Which five would you keep?", play: "Choose a card to play." };

/**
 * @param {Uint8Array} content
 * @returns {Puzzle}
 */
export function readVersion1(content) {
  const position = readPosition(content);
  const { history, upcard, options } = position;
  const call = callOf(position);
  const face = (/** @type {string} */ card) => card + (call?.suit ?? "");

  const loneDefender = history.some(
    ({ action, seat }) => action === "alone" && seat !== call?.seat,
  );
  const plays = history.filter(({ action }) => action === "play");
  const tricks = position.winners.map((winner) => {
    const trick = plays.splice(0, loneDefender ? 2 : 3);
    const played = trick.map(({ seat, cards }) => `${name(position, seat)} ${signs(cards)}`);
    return phrase(`${played.join(", ")}. ${name(position, winner)} won.`);
  });
  // What the finished tricks have left of `plays` is the trick on the felt.
  /** @type {Puzzle["felt"]} */
  const felt = plays.map(({ seat, cards }) => [face(cards[0]), name(position, seat)]);
  const turnedDown = history.filter(({ action }) => action === "pass").length >= 3;
  const upcardShown = upcard !== undefined && !call && !turnedDown;
  if (upcardShown) felt.push([upcard, "Upcard"]);

  const labels = options.map(({ move }) => label(position, move, plays.length === 0));
  return {
    heading: phrase(heading(position)),
    question: position.question,
    seats: seats(position),
    story: phrase(story(position, upcardShown)),
    tricks,
    felt,
    hand: position.shown.map(face),
    instruction: INSTRUCTIONS[options[0].move.action] ?? "",
    choices: choices(position, labels),
    options: options.map((option, place) => ({
      label: phrase(labels[place]),
      ...valued(option, place),
    })),
    columns: ["Choice", "Win", "Points", "Made", "Sweep", "Euchre"],
    reason: phrase(position.reason),
    answer: "",
    legend:
      "Win is your chance of winning the game. Made, Sweep and Euchre are the caller’s chances.",
  };
}
