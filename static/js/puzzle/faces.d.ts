// The build generates faces.js from the Python that draws the table, so the art is in one place.

/** Each card's markup. A card that looks different under some trump is also there as that Face. */
declare const faces: Record<string, string>;
export default faces;

/** The markup of each card and each suit, as a sign in a sentence. */
export const signs: Record<string, string>;

/** By the number of seats, the markup of the players' faces in the order of `Puzzle.seats`. */
export const portraits: Record<number, string[]>;
