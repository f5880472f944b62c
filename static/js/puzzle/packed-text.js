// Unpacks what euchre3/formats/packed_text.py packs, by making the same predictions from the same
// primer. Released links rest on every constant here. docs/links.md gives the method.
import primer from "../../../pyapp/euchre3/formats/primer-3.json" with { type: "json" };
import { damaged } from "../link/envelope.js";

const MAX_LENGTH = 16_000;
const BLANKS = [
  [..."0123456789"],
  [..."♣♦♥♠"].flatMap((suit) => ["9", "10", "J", "Q", "K", "A"].map((rank) => rank + suit)),
  ["clubs", "diamonds", "hearts", "spades"],
  ["Fox", "Owl", "Hare"],
];
const WORD = / ?(?:[A-Za-z0-9’%]|\.0)+|[\][{}",:]+(?:[a-z]+":[[{"]*)?|\P{ASCII}+|[\s\S]/gu;
const CONTEXTS = [4, 2, 1, 0];
const WEIGHT_OF_A_USE = 3;
const END = "";
const END_OF_WORD = 0xff;

/** @typedef {(weights: number[]) => number} Choose Reads the place of the next choice. */

/** The words of one text so far, and how often each word has followed each run of words. */
class Predictor {
  /** @type {Map<string, Map<string, number>>} */
  #followers = new Map();
  /** @type {string[]} */
  #words = [];

  /** The counts of what may come next, from the longest context to none. */
  predictions() {
    const said = this.#words.length;
    return CONTEXTS.filter((length) => length <= said).map((length) => {
      const context = this.#words.slice(said - length).join("\n"); // JSON has no line breaks.;
      const counts = this.#followers.get(context) ?? new Map();
      this.#followers.set(context, counts);
      return /** @type {Map<string, number>} */ (counts);
    });
  }

  /** @param {string} word */
  learn(word) {
    for (const counts of this.predictions()) {
      const before = counts.get(word) ?? 0;
      counts.set(word, before + 1);
      if (before) break;
    }
    if (word === END) this.#words = [];
    else this.#words.push(word);
  }
}

/** @type {(predictor: Predictor, choose: Choose) => string | undefined} */
function predictedWord(predictor, choose) {
  const ruledOut = new Set();
  for (const counts of predictor.predictions()) {
    const possible = [...counts].filter(([word]) => !ruledOut.has(word));
    const weights = possible.map(([, count]) => WEIGHT_OF_A_USE * count);
    const chosen = possible[choose([...weights, possible.length || 1])];
    if (chosen) return chosen[0];
    for (const [word] of possible) ruledOut.add(word);
  }
}

/** @type {(letters: number[], choose: Choose) => string} */
function spelledWord(letters, choose) {
  const bytes = [];
  for (let byte = choose(letters); byte !== END_OF_WORD; byte = choose(letters)) {
    if (bytes.push(byte) > MAX_LENGTH) throw damaged();
  }
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(Uint8Array.from(bytes));
}

/** @param {Choose} choose */
function textWithBlanks(choose) {
  const predictor = new Predictor();
  for (const sample of primer) {
    for (const word of [...(JSON.stringify(sample).match(WORD) ?? []), END]) predictor.learn(word);
  }
  const letters = Array(256).fill(4);
  for (const word of predictor.predictions()[0].keys()) {
    for (const byte of [...new TextEncoder().encode(word), END_OF_WORD]) letters[byte]++;
  }
  let text = "";
  while (text.length <= MAX_LENGTH) {
    const word = predictedWord(predictor, choose) ?? spelledWord(letters, choose);
    if (word === END) return text;
    predictor.learn(word);
    text += word;
  }
  throw damaged();
}

/**
 * Throws if the bytes are not exactly one text of at most 16,000 characters.
 * @param {Uint8Array} packed
 */
export function unpack(packed) {
  let number = packed.reduce((high, byte) => (high << 8n) + BigInt(byte), 0n);

  /** @type {Choose} */
  function choose(weights) {
    const total = BigInt(weights.reduce((sum, weight) => sum + weight));
    let [place, within] = [0, Number(number % total)];
    while (within >= weights[place]) within -= weights[place++];
    number = (number / total) * BigInt(weights[place]) + BigInt(within);
    return place;
  }

  const weights = BLANKS.map((row) => row.map(() => 1));
  const text = textWithBlanks(choose).replace(/[0-3]/g, (blank) => {
    const row = Number(blank);
    const place = choose(weights[row]);
    weights[row][place]++;
    return BLANKS[row][place];
  });
  if (number !== 0n) throw damaged();
  return text;
}
