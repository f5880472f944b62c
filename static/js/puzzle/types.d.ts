/** A card such as "JH", a suit such as "H", a name that someone typed, or plain text. */
export type Part = [kind: "text" | "card" | "suit" | "name", value: string];
export type Phrase = Part[];
/** A card such as "JD", and after it the trump suit once that is named: "JDH". */
export type Face = string;

/** A button with a label, or a card of the hand. `option` is a place in `Puzzle.options`. */
export type Choice = { option: number; label: Phrase } | { option: number; card: string };

export interface Option {
  label: Phrase;
  /** The heading for a reader who chose it. */
  verdict: string;
  note: string;
  cells: string[];
  /** Why the advised move beats this one, where that isn't `Puzzle.reason`. */
  reason?: Phrase;
}

/** All that the puzzle page draws. A version 2 link holds it as JSON. */
export interface Puzzle {
  heading: Phrase;
  /** Empty if the sender asked nothing of their own. */
  question: string;
  /** Fox, the reader and Owl. With two or four seats, the reader's team comes first. */
  seats: [title: string, roles: string, team: "" | "maker" | "defender"][];
  story: Phrase;
  tricks: Phrase[];
  felt: [Face, caption: string][];
  hand: Face[];
  instruction: string;
  /** In the order to offer them. */
  choices: Choice[];
  /** The advised one first. */
  options: Option[];
  /** The heading over the options' labels, and then one over each of their cells. */
  columns: string[];
  reason: Phrase;
  legend: string;
  /** The sender's own, or empty. */
  answer: string;
  /** In version 2, the name that the sender signed the answer with, if any. */
  sender?: string;
  /** From version 3, the name of whoever asks, and gives the answer. It may be empty. */
  author?: string;
}

/** A Puzzle as a version 3 link holds it. A card is its sign, such as "10♥", here and in words. */
export type WrittenPuzzle = Omit<Puzzle, keyof Written> & Written;

interface Written {
  /** A suit such as "H", or empty. */
  trump: string;
  heading: string;
  story: string;
  tricks: string[];
  /** Each has a card or a label. */
  choices: { option: number; card?: string; label: string }[];
  options: (Omit<Option, "label" | "reason"> & { label: string; reason: string })[];
  reason: string;
}
