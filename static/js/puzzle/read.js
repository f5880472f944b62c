// From a link of any version to the puzzle that it holds.
import { damaged, unseal } from "../link/envelope.js";
import { isPuzzle } from "./shape.js";
import { readVersion2 } from "./version2.js";
import { readVersion3 } from "./version3.js";

/**
 * Rejects with an Error that names the cause.
 * @param {string} link
 * @returns {Promise<import("./types.js").Puzzle>}
 */
export async function readPuzzle(link) {
  const { kind, version, content } = unseal(link);
  if (kind !== "p") throw new Error("That is a link to a whole hand or game, not to a position.");
  if (version === 1) {
    const { readVersion1 } = await import("./version1.js").catch(() => {
      throw new Error("The puzzle couldn’t load. Check your connection, and reload.");
    });
    return readVersion1(content);
  }
  // The content is a length, that many bytes for this page, and then a part for Python.
  const [high, low] = content;
  const end = 2 + 256 * high + low;
  if (content.length < 2 || content.length < end) throw damaged();
  const puzzle = await (version === 2 ? readVersion2 : readVersion3)(content.slice(2, end));
  if (!isPuzzle(puzzle)) throw damaged();
  return puzzle;
}
