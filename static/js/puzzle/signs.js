// Finds the cards and suits in a sentence that has them as signs, such as "10♥" and "♥".

export const [SUITS, SYMBOLS] = ["CDHS", "♣♦♥♠"];

/** @param {string} sign */
const suitOf = (sign) => SUITS[SYMBOLS.indexOf(sign.slice(-1))];

/** @param {string} sign */
export const cardOf = (sign) => sign[0].replace("1", "T") + suitOf(sign);

/**
 * @param {string} words
 * @returns {import("./types.js").Phrase}
 */
export function phrase(words) {
  /** @type {import("./types.js").Phrase} */
  const parts = words.split(/((?:10|[9JQKA])?[♣♦♥♠])/).map((part, place) => {
    if (place % 2 === 0) return ["text", part];
    return part.length > 1 ? ["card", cardOf(part)] : ["suit", suitOf(part)];
  });
  return parts.filter(([, value]) => value);
}
