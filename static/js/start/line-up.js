// Shows who the next deal is against and under what rules, and sets how many people play.
import { routes } from "../navigation/routes.js";
import { $, all, element, embedded, focusOn } from "../page.js";
import { rulesSaid, targetOf } from "./house-rules.js";
import { BOT, choose, chosenRules, control, ON, PERSON, settings, table } from "./settings.js";

/** Returns who takes each seat of the chosen game: a person, a bot, or a bot's own level. */
function takers() {
  const now = settings();
  return table.games[now.game].seats.map((seat) => now[`seat${seat}`]);
}

/** Returns a copy of the face that a person picked. @type {(seat: number, lone: boolean) => Node} */
function personsFace(seat, lone) {
  const typed = control(`name${seat}`);
  const [unnamed] = lone ? `${typed.dataset.alone}` : `${seat + 1}`;
  const [initial = unnamed] = typed.value.trim();
  const face = (/** @type {string} */ word) =>
    /** @type {Element} */ (control(`face${seat}`, word).nextElementSibling?.firstChild);
  face("").textContent = initial.toUpperCase();
  return face(settings()[`face${seat}`]).cloneNode(true);
}

/** Shows every seat's face, or only the bots' if one person plays. @param {number} people */
function showFaces(people) {
  const botFaces = /** @type {HTMLTemplateElement} */ ($("bot-faces")).content.children;
  const lone = people === 1;
  const faces = takers().map((taker, seat) => {
    const own = taker === PERSON && personsFace(seat, lone);
    return (!lone && own) || botFaces[seat].cloneNode(true);
  });
  // A lone person is dealt into the first seat, whichever they chose.
  $("line-up-faces").replaceChildren(...faces.slice(lone ? 1 : 0));
}

/** Writes the line such as "Strong bots, game to 10", and any changed rules under it. */
function showLineUp() {
  const [now, chosen] = [settings(), chosenRules()];
  const { seats, company } = table.games[now.game];
  const bots = takers().filter((taker) => taker !== PERSON);
  const people = seats.length - bots.length;
  showFaces(people);

  const levels = [...new Set(bots.map((taker) => (taker === BOT ? now.level : taker)))];
  const against = `${new Intl.ListFormat("en").format(levels)} ${bots.length > 1 ? "bots" : "bot"}, `;
  const line = `${bots.length ? against : ""}game\u00a0to\u00a0${targetOf(table, chosen)}`;
  $("line-up").textContent = line[0].toUpperCase() + line.slice(1);
  const ruthless = now.ruthless === ON && bots.length ? ["ruthless"] : [];
  $("more-rules").textContent = [...rulesSaid(table, chosen), ...ruthless].join(" · ");
  $("just-me").hidden = people === 1;
  if (!embedded) $("deal").replaceChildren("Deal", element("small", {}, company[people]));

  // These radio buttons only mirror other settings, and aren't stored themselves.
  for (const radio of /** @type {HTMLInputElement[]} */ (all("[name=game-again], [name=people]"))) {
    radio.checked = radio.value === (radio.name === "people" ? `${people}` : now.game);
    /** @type {HTMLElement} */ (radio.parentElement).hidden = +radio.value > seats.length;
  }
}

/** @param {string[]} chosen Who takes each seat. */
const chooseTakers = (chosen) =>
  choose(Object.fromEntries(chosen.map((taker, seat) => [`seat${seat}`, taker])));

/** Gives the first seats to people. A bot that stays keeps its level. @param {number} people */
function seatPeople(people) {
  const asBot = (/** @type {string} */ taker) => (taker === PERSON ? BOT : taker);
  chooseTakers(takers().map((taker, seat) => (seat < people ? PERSON : asBot(taker))));
}

/** Opens Pass and play on two people, and undoes that if the player closes it untouched. */
function offerTwoPeople() {
  const before = takers();
  if (before.filter((taker) => taker === PERSON).length > 1) return;
  seatPeople(2);
  const snapshot = () => JSON.stringify(settings());
  let offered = "";
  queueMicrotask(() => (offered = snapshot())); // Once the second person's fields are enabled.
  const undo = () => routes.length === 0 && snapshot() === offered && chooseTakers(before);
  $("friends").addEventListener("close", undo, { once: true });
}

export function startLineUp() {
  $("pass-and-play").onclick = offerTwoPeople;
  document.addEventListener("euchre3:settings", showLineUp);
  document.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (name === "game-again") choose({ game: value });
    if (name === "people") seatPeople(Number(value));
  });
  $("just-me").onclick = () => {
    seatPeople(1);
    focusOn($("deal"));
  };
  showLineUp();
}
