// Anyone can make a link, so the shape of what it holds is checked before anything is drawn.

const MOST_CARDS = 24;

/** @typedef {import("./types.js").Puzzle} Puzzle */
/** @typedef {(value: unknown) => boolean} Check */

/** @type {(pattern: RegExp) => Check} */
const like = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @type {(...checks: Check[]) => Check} */
const oneOf =
  (...checks) =>
  (value) =>
    checks.some((check) => check(value));
/** @type {(check: Check, most?: number) => Check} */
const listOf =
  (check, most = Infinity) =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(check);
/** @type {(...checks: Check[]) => Check} */
const tuple =
  (...checks) =>
  (value) =>
    Array.isArray(value) &&
    checks.every((check, place) => check(value[place])) &&
    value.length === checks.length;
/** @type {(checks: Record<string, Check>) => Check} */
const fields = (checks) => (value) =>
  Object.entries(checks).every(([name, check]) => check(Object(value)[name]));

/** @type {Check} */
const text = (value) => typeof value === "string";
/** @type {Check} */
const absent = (value) => value === undefined;
const card = like(/^[9TJQKA][CDHS]$/);
const face = like(/^[9TJQKA][CDHS][CDHS]?$/);
const seat = tuple(text, text, like(/^(|maker|defender)$/));
const phrase = listOf(
  oneOf(
    tuple(like(/^(text|name)$/), text),
    tuple(like(/^card$/), card),
    tuple(like(/^suit$/), like(/^[CDHS]$/)),
  ),
);
const hasTheShape = fields({
  heading: phrase,
  question: text,
  seats: oneOf(tuple(seat, seat), tuple(seat, seat, seat), tuple(seat, seat, seat, seat)),
  story: phrase,
  tricks: listOf(phrase, MOST_CARDS),
  felt: listOf(tuple(face, text), MOST_CARDS),
  hand: listOf(face, MOST_CARDS),
  instruction: text,
  choices: listOf(
    oneOf(
      fields({ option: Number.isInteger, label: phrase, card: absent }),
      fields({ option: Number.isInteger, label: absent, card }),
    ),
  ),
  options: listOf(
    fields({
      label: phrase,
      verdict: text,
      note: text,
      cells: listOf(text),
      reason: oneOf(phrase, absent),
    }),
  ),
  columns: listOf(text),
  reason: phrase,
  legend: text,
  answer: text,
  sender: oneOf(text, absent),
  author: oneOf(text, absent),
});

/** @param {Puzzle} puzzle */
function canBeAnswered({ choices, options, hand, columns }) {
  return (
    choices.length > 0 &&
    choices.every((choice) => choice.option in options) &&
    choices.every(
      (choice) => "label" in choice || hand.some((face) => face.startsWith(choice.card)),
    ) &&
    options.every(({ cells }) => cells.length + 1 === columns.length)
  );
}

/**
 * @param {unknown} value
 * @returns {value is Puzzle}
 */
export const isPuzzle = (value) =>
  hasTheShape(value) && canBeAnswered(/** @type {Puzzle} */ (value));
