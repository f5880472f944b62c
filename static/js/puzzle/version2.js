// Reads a version 2 position: a length, that many bytes of compressed JSON, and a part for Python.
// Anyone can make a link, so the JSON's size and shape are checked before anything is drawn.
import { damaged } from "../link/envelope.js";

const MAX_UNPACKED_BYTES = 32_000;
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
  options: listOf(fields({ label: phrase, verdict: text, note: text, cells: listOf(text) })),
  columns: listOf(text),
  reason: phrase,
  legend: text,
  answer: text,
  sender: oneOf(text, absent),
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
 * Stops at the limit, as a few thousand bytes can unpack to millions.
 * @param {Uint8Array<ArrayBuffer>} packed
 */
async function unpacked(packed) {
  let size = 0;
  const limited = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  try {
    return await new Response(stream.pipeThrough(limited)).json();
  } catch {
    if (size <= MAX_UNPACKED_BYTES) throw damaged();
    const limit = MAX_UNPACKED_BYTES.toLocaleString("en");
    throw new Error(`The link is damaged: it unpacks to more than the limit of ${limit} bytes.`);
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} content
 * @returns {Promise<Puzzle>}
 */
export async function readVersion2(content) {
  const [high, low] = content;
  const end = 2 + 256 * high + low;
  if (content.length < 2 || content.length < end) throw damaged();
  const puzzle = await unpacked(content.slice(2, end));
  if (!hasTheShape(puzzle) || !canBeAnswered(puzzle)) throw damaged();
  return puzzle;
}
