// From a link of any version to the puzzle that it holds.
import { unseal } from "../link/envelope.js";
import { readVersion2 } from "./version2.js";

/**
 * Rejects with an Error that names the cause.
 * @param {string} link
 * @returns {Promise<import("./types.js").Puzzle>}
 */
export async function readPuzzle(link) {
  const { kind, version, content } = unseal(link);
  if (kind !== "p") throw new Error("That is a link to a whole hand or game, not to a position.");
  if (version === 2) return readVersion2(content);
  const { readVersion1 } = await import("./version1.js").catch(() => {
    throw new Error("The puzzle couldn’t load. Check your connection, and reload.");
  });
  return readVersion1(content);
}
