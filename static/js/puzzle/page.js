// "What would you do?": draws a shared position, takes the reader's answer, and shows the coach's.
// It needs no Python. Every word about the position comes from the link, and is drawn as text.
import { $, element, focusOn } from "../page.js";
import faces, { portraits, signs } from "./faces.js";
import { readPuzzle } from "./read.js";

/** @import { Face, Option, Phrase, Puzzle } from "./types.js" */

/** With more cards or rows than these, the answer leaves the hand out, so as to fit an embed. */
const ROOM = { cards: 6, rows: 5 };

/** @param {string} markup The build's own, never the link's. */
const built = (markup) =>
  /** @type {HTMLElement} */ (element("template", { innerHTML: markup }).content.firstChild);

/** @param {Face} face */
const cardFace = (face) => built(faces[face] ?? faces[face.slice(0, 2)]);

/** @param {Phrase} phrase */
function drawn(phrase) {
  return phrase.map(([kind, value]) => {
    if (kind === "text") return value;
    return kind === "name" ? element("bdi", {}, value) : built(signs[value]);
  });
}

/** @type {(className: string, children: Node[]) => HTMLElement} */
const group = (className, children) => element("div", { className }, ...children);
/** @param {string} words */
const aside = (words) => element("p", { className: "aside" }, words);

/** @param {Puzzle} puzzle */
function seats(puzzle) {
  const shown = portraits[puzzle.seats.length];
  const plates = puzzle.seats.map(([title, roles, team], place) =>
    group(team, [built(shown[place]), element("b", {}, title), element("small", {}, roles)]),
  );
  return group(plates.length === 4 ? "sitters teams" : "sitters", plates);
}

/** @param {Puzzle} puzzle */
function story(puzzle) {
  const tricks = puzzle.tricks.map((trick) => element("li", {}, ...drawn(trick)));
  const felt = puzzle.felt.map(([face, caption]) =>
    element("figure", {}, cardFace(face), element("figcaption", {}, caption)),
  );
  const told = element("p", {}, ...drawn(puzzle.story));
  return group("story", [told, element("ol", {}, ...tricks), group("played", felt)]);
}

/**
 * The hand, with a button for each card that is a choice, and then a button for each other choice.
 * @param {Puzzle} puzzle
 * @param {(option: number) => void} choose
 */
function choices(puzzle, choose) {
  const cardChoices = puzzle.choices.filter((choice) => "card" in choice);
  const hand = puzzle.hand.map((face) => {
    const card = cardFace(face);
    const choice = cardChoices.find((each) => face.startsWith(each.card));
    if (!choice) {
      card.classList.toggle("off", cardChoices.length > 0);
      return card;
    }
    const properties = {
      className: `${card.className} legal`,
      onclick: () => choose(choice.option),
    };
    const button = element("button", properties, ...card.childNodes);
    button.dataset.card = choice.card;
    return button;
  });
  const buttons = puzzle.choices
    .filter((choice) => "label" in choice)
    .map(({ option, label }) =>
      element("button", { onclick: () => choose(option) }, ...drawn(label)),
    );
  const instruction = puzzle.instruction ? [aside(puzzle.instruction)] : [];
  return [group("cards", hand), ...instruction, group("answers", buttons)];
}

/**
 * @param {Puzzle} puzzle
 * @param {Option} chosen
 */
function values(puzzle, chosen) {
  const heads = puzzle.columns.map((words) => element("th", { scope: "col" }, words));
  const rows = puzzle.options.map((option) => {
    const notes = [option.note, option === chosen ? "yours" : ""].filter(Boolean);
    const small = element("small", {}, notes.join(", "));
    const head = element("th", { scope: "row" }, ...drawn(option.label), " ", small);
    return element("tr", {}, head, ...option.cells.map((cell) => element("td", {}, cell)));
  });
  const top = element("thead", {}, element("tr", {}, ...heads));
  return element("table", { className: "figures values" }, top, element("tbody", {}, ...rows));
}

/** @param {Puzzle} puzzle */
function byline({ author }) {
  return author ? [element("p", { className: "byline" }, element("bdi", {}, author), " asks")] : [];
}

/** @param {Puzzle} puzzle */
function sendersAnswer({ answer, author, sender = author }) {
  const whose = sender ? [element("bdi", {}, sender), "’s answer"] : ["From whoever sent this"];
  const quoted = [element("b", {}, ...whose), element("p", { dir: "auto" }, answer)];
  return answer ? [group("quoted", quoted)] : [];
}

/**
 * Draw the link's puzzle in #puzzle. Rejects with an Error that names the cause, and draws nothing.
 * @param {string} link
 * @param {HTMLElement} wayOut For the header: whatever leads away from the puzzle.
 */
export async function showPuzzle(link, wayOut) {
  const puzzle = await readPuzzle(link);

  /** @type {(title: string, parts: Node[], above?: Node[]) => void} */
  function draw(title, parts, above = []) {
    const heading = element("p", { className: "aside" }, ...drawn(puzzle.heading));
    const header = element("header", {}, heading, wayOut);
    const question = element("h1", { id: "question", tabIndex: -1, dir: "auto" }, title);
    $("puzzle").replaceChildren(element("div", {}, header, ...above, question, ...parts));
    $("puzzle").scrollTop = 0;
  }

  function ask() {
    const parts = [seats(puzzle), story(puzzle), ...choices(puzzle, reveal)];
    draw(puzzle.question || "What would you do?", parts, byline(puzzle));
  }

  function askAgain() {
    ask();
    focusOn($("question"));
  }

  /** @param {number} option */
  function reveal(option) {
    const { hand, options } = puzzle;
    const advised = element("b", {}, ...drawn(options[0].label), ". ");
    const roomForHand = hand.length <= ROOM.cards && options.length <= ROOM.rows;
    const play = element("button", { className: "go" }, "Play it out");
    play.dataset.do = JSON.stringify(["PlayOut", link]);
    draw(options[option].verdict, [
      element("p", {}, advised, ...drawn(options[option].reason ?? puzzle.reason)),
      ...sendersAnswer(puzzle),
      ...(roomForHand ? [group("cards", hand.map(cardFace))] : []),
      values(puzzle, options[option]),
      aside(puzzle.legend),
      group("buttons", [element("button", { onclick: askAgain }, "Back"), play]),
    ]);
    focusOn($("question"));
  }

  ask();
}
