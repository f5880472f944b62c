// Reads the page's part of a version 3 position. It is a Puzzle as packed JSON, with each phrase
// as a string, each card as its sign, such as "10♥", and trump as a field of its own.
import { damaged } from "../link/envelope.js";
import { unpack } from "./packed-text.js";
import { cardOf, phrase } from "./signs.js";

/**
 * The shape is checked afterward, so this only has to turn a wrong one into the right error.
 * @param {Uint8Array} packed
 * @returns {unknown}
 */
export function readVersion3(packed) {
  try {
    /** @type {import("./types.js").WrittenPuzzle} */
    const { trump, ...written } = JSON.parse(unpack(packed));
    const face = (/** @type {string} */ sign) => cardOf(sign) + trump;
    return {
      ...written,
      heading: phrase(written.heading),
      story: phrase(written.story),
      tricks: written.tricks.map(phrase),
      felt: written.felt.map(([sign, caption]) => [face(sign), caption]),
      hand: written.hand.map(face),
      choices: written.choices.map(({ option, card, label }) =>
        card ? { option, card: cardOf(card) } : { option, label: phrase(label) },
      ),
      options: written.options.map(({ label, reason, ...rest }) => ({
        ...rest,
        label: phrase(label),
        reason: reason ? phrase(reason) : undefined,
      })),
      reason: phrase(written.reason),
    };
  } catch {
    throw damaged();
  }
}
