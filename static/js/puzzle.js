// "What would you do?": a shared position, the reader's answer, and the values in the link. No Python.
import { leadOut } from "./embed.js";
import faces from "./faces.js";
import { readPosition } from "./links.js";
import { $, element, embedded, focusOn, home } from "./page.js";
import { showScreen } from "./start.js";

const SUITS = { C: ["♣", "clubs"], D: ["♦", "diamonds"], H: ["♥", "hearts"], S: ["♠", "spades"] };
const RANKS = { 9: "nine", 10: "ten", J: "jack", Q: "queen", K: "king", A: "ace" };
const CHOICES = {
  keep: "Keep", swap: "Swap", flip: "Flip early", pass: "Pass", dummy: "Take the dummy", alone: "Go alone", together: "Defend together",
};
const DEEDS = {
  keep: "didn’t swap", swap: "swapped", flip: "flipped early", pass: "passed", dummy: "took the dummy", alone: "went alone",
  took: "took the upcard", left: "left the upcard",
};
const label = (card) => card[0].replace("T", "10") + SUITS[card[1]][0];
const labels = (cards) => cards.map(label).join(" ");

/** Markup that is the build's own, never the link's. */
const built = (html) => element("template", { innerHTML: html }).content.firstChild;

/** Words as text nodes, with each card's suit drawn. */
function drawn(words) {
  return words.split(/((?:10|[9JQKA])[♣♦♥♠])/).map((part, index) => {
    if (index % 2 === 0) return part;
    const suit = Object.keys(SUITS).find((key) => SUITS[key][0] === part.at(-1)), rank = part.slice(0, -1);
    return built(`<span class="named" role="img" aria-label="${RANKS[rank]} of ${SUITS[suit][1]}">${rank}<svg
      class="suit ${"HD".includes(suit) ? "red" : ""}" aria-hidden="true"><use href="#suit-${suit}"/></svg></span>`);
  });
}

const line = (tag, className, words) => element(tag, { className }, ...drawn(words));

function wayOut() {
  const link = element("a", { href: home }, embedded ? "Play" : "Start screen");
  if (embedded) leadOut(link, home);
  return link;
}

class Puzzle {
  constructor(link) {
    Object.assign(this, readPosition(link));
    this.call = this.history.find(({ action }) => action === "call");
    const plays = this.history.filter(({ action }) => action === "play");
    const lone = this.history.some(({ action, seat }) => action === "alone" && seat !== this.call?.seat);
    const size = lone ? 2 : 3;
    this.tricks = this.winners.map((winner, index) => ({ winner, plays: plays.slice(size * index, size * index + size) }));
    this.trick = plays.slice(size * this.winners.length);
  }

  name = (seat) => ["You", "Fox", "Owl"][(seat - this.seat + 3) % 3];
  card = (card) => built(faces[card + this.call?.suit] ?? faces[card]);

  describe({ action, cards, suit, alone }) {
    if (action === "play") return `${this.trick.length ? "Play" : "Lead"} ${labels(cards)}`;
    if (action === "discard") return `${cards[0] === this.upcard ? "Leave" : "Discard"} ${labels(cards)}`;
    if (action === "bury") return `Keep ${labels(this.shown.filter((card) => !cards.includes(card)))}`;
    if (action !== "call") return CHOICES[action] ?? action;
    const up = this.exchange || this.seat === this.dealer ? "Pick it up" : "Order it up";
    return (suit === this.upcard?.[1] ? up : `Call ${SUITS[suit][1]}`) + (alone ? ", Alone" : "");
  }

  deed({ action, cards, suit, alone }) {
    if (action === "call") return `called ${SUITS[suit][1]}${alone ? " Alone" : ""}`;
    if (action === "discard") return cards[0] === this.upcard ? DEEDS.left : `discarded ${labels(cards)}`;
    if (action === "bury") return `buried ${labels(cards)}`;
    return DEEDS[action];
  }

  seats() {
    return element("div", { className: "gains" }, ...[1, 0, 2].map((step) => {
      const seat = (this.seat + step) % 3;
      const roles = [["", "left", "right"][step], seat === this.dealer && "dealer", seat === this.call?.seat && "maker"];
      return element("span", {}, element("b", {}, `${this.name(seat)} ${this.scores[seat]}`), roles.filter(Boolean).join(", "));
    }));
  }

  story() {
    const told = this.history.filter((move) => this.deed(move)).map((move) => `${this.name(move.seat)} ${this.deed(move)}.`);
    if (this.upcard && (this.trick.length || !this.onFelt().length)) told.unshift(`Upcard: ${label(this.upcard)}.`);
    if (this.exchange && this.received.length) told.push(`You gave up ${labels(this.dealt)}.`);
    const tricks = this.tricks.map(({ winner, plays }) =>
      line("li", "", `${plays.map(({ seat, cards }) => `${this.name(seat)} ${labels(cards)}`).join(", ")}. ${this.name(winner)} won.`));
    const felt = this.onFelt().map(([card, caption]) => element("figure", {}, this.card(card), element("figcaption", {}, caption)));
    return element("div", { className: "story" },
      line("p", "", told.join(" ")), element("ol", {}, ...tricks), element("div", { className: "played" }, ...felt));
  }

  onFelt() {
    if (this.trick.length) return this.trick.map(({ seat, cards }) => [cards[0], this.name(seat)]);
    const down = this.history.filter(({ action }) => action === "pass").length >= 3;
    return this.upcard && !this.call && !down ? [[this.upcard, "Upcard"]] : [];
  }

  hand(answer) {
    return element("div", { className: "cards" }, ...this.shown.map((card) => {
      const face = this.card(card);
      const option = answer && this.options.find(({ move }) => move.action === "play" && move.cards[0] === card);
      if (!option) {
        face.classList.toggle("off", Boolean(answer) && this.options[0].move.action === "play");
        return face;
      }
      const button = element("button", { className: `${face.className} legal`, onclick: () => answer(option) }, ...face.childNodes);
      button.dataset.card = card;
      return button;
    }));
  }

  draw(...parts) {
    const trump = this.call ? ` · ${SUITS[this.call.suit][1]} are trump` : "";
    const rules = [this.stuck && "stick the dealer", !this.exchange && !this.dummy && "no dummy",
      this.march !== (this.exchange ? 2 : 3) && `a march is ${this.march}`].filter(Boolean).map((rule) => `, ${rule}`);
    const game = `${this.exchange ? "Exchange" : "Cutthroat"} to ${this.target}${rules.join("")}${trump}`;
    $("puzzle").replaceChildren(element("div", {}, element("header", {}, element("p", { className: "aside" }, game), wayOut()), ...parts));
    $("puzzle").scrollTop = 0;
  }

  ask() {
    const answer = (option) => this.reveal(option);
    // In an order that says nothing of which is best.
    const buttons = this.options.filter(({ move }) => move.action !== "play")
      .map((option) => [this.describe(option.move), option]).sort(([a], [b]) => a.localeCompare(b))
      .map(([words, option]) => element("button", { onclick: () => answer(option) }, ...drawn(words.replace(/^Keep /, ""))));
    const burying = this.options[0].move.action === "bury";
    this.draw(
      element("h1", { id: "question", tabIndex: -1, dir: "auto" }, this.question || "What would you do?"),
      this.seats(), this.story(), this.hand(answer),
      ...(burying || !buttons.length ? [line("p", "aside", burying ? "Which five would you keep?" : "Choose a card to play.")] : []),
      element("div", { className: "answers" }, ...buttons),
    );
  }

  reveal(chosen) {
    const [best] = this.options;
    const verdict = chosen === best ? "The coach agrees" : chosen.asGood ? "As good as the coach’s choice" : "The coach differs";
    const heads = ["Choice", "Win", "Points", "Made", "March", "Euchre"].map((words) => element("th", { scope: "col" }, words));
    const rows = this.options.map((option) => {
      const notes = [option === best ? "advised" : option.asGood && "equal", option === chosen && "yours"].filter(Boolean);
      const cells = [`${option.win.toFixed(1)}%`, option.points.toFixed(1), `${option.made}%`, `${option.march}%`, `${option.euchred}%`];
      const head = element("th", { scope: "row" }, ...drawn(this.describe(option.move)), " ", element("small", {}, notes.join(", ")));
      return element("tr", {}, head, ...cells.map((cell) => element("td", {}, cell)));
    });
    const play = element("button", { className: "go" }, "Play it out");
    play.dataset.do = "link";
    const again = element("button", { onclick: () => (this.ask(), focusOn($("question"))) }, "Back");
    this.draw(
      element("h1", { id: "question", tabIndex: -1 }, verdict),
      element("p", {}, line("b", "", `${this.describe(best.move)}. `), ...drawn(this.reason)),
      ...(this.shown.length > 6 || rows.length > 5 ? [] : [this.hand()]),
      element("table", { className: "figures values" }, element("thead", {}, element("tr", {}, ...heads)), element("tbody", {}, ...rows)),
      line("p", "aside", "Win is your chance of winning the game. Made, march and euchre are the maker’s chances."),
      element("div", { className: "buttons" }, again, play),
    );
    focusOn($("question"));
  }
}

export function show(link) {
  new Puzzle(link).ask();
  showScreen("puzzle");
}
