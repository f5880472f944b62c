// Who the next deal is against, and under what rules. All its words come from the form.
import { trail } from "../navigation/trail.js";
import { $, all, element, embedded, focusOn } from "../page.js";
import { choose, houseRules, settings } from "./settings.js";

const SEATS = [0, 1, 2];
const COMPANY = ["Watch three bots", "", "Two friends and a bot", "Three friends"];

/** @param {string} name @param {string} [value] Of a radio button. */
export const control = (name, value) =>
  /** @type {HTMLInputElement[]} */ ([...document.getElementsByName(name)]).find(
    (each) => value === undefined || each.value === value,
  );

/** What the form calls a choice. @type {(name: string, value: string) => string} */
export const labelOf = (name, value) =>
  control(name, value)?.nextElementSibling?.textContent ?? value;

/**
 * Such as "to 7" and "stick the dealer".
 * @param {string} game
 * @param {Record<string, string>} rules The house rules that aren't standard, by keyword.
 */
export const rulesSaid = (game, rules) =>
  all("[data-says]").flatMap(({ dataset: { says = "", standard }, attributes }) => {
    const [of, keyword] = `${attributes.getNamedItem("name")?.value}`.split(".");
    const word = of === game && (rules[keyword] ?? standard);
    return word ? [says.replace("#", word)] : [];
  });

/** @type {(seat: number, lone: boolean) => Node} */
function personsFace(seat, lone) {
  const typed = /** @type {HTMLInputElement} */ (control(`name${seat}`));
  const [unnamed] = lone ? `${typed.dataset.alone}` : `${seat + 1}`;
  const [initial = unnamed] = typed.value.trim();
  const face = (/** @type {string} */ value) =>
    /** @type {Element} */ (control(`face${seat}`, value)?.nextElementSibling?.firstChild);
  face("").textContent = initial.toUpperCase();
  return face(settings()[`face${seat}`]).cloneNode(true);
}

export function showLineUp() {
  const now = settings();
  const kinds = SEATS.map((seat) => now[`seat${seat}`]);
  const bots = kinds.filter((kind) => kind !== "person");
  const people = SEATS.length - bots.length;
  const botFaces = [.../** @type {HTMLTemplateElement} */ ($("bot-faces")).content.children].map(
    (face) => face.cloneNode(true),
  );
  const faces = SEATS.map((seat) =>
    kinds[seat] === "person" ? personsFace(seat, people === 1) : botFaces[seat],
  );
  // A lone person is dealt into the first seat, whichever they chose.
  $("line-up-faces").replaceChildren(...(people === 1 ? botFaces.slice(1) : faces));

  const levels = new Set(bots.map((kind) => labelOf("level", kind === "bot" ? now.level : kind)));
  const rules = rulesSaid(now.game, houseRules());
  if (now.ruthless === "on" && bots.length) rules.unshift("ruthless");
  // There is room for two beside the faces. Of more, only the first stays there.
  const more = rules.length > 2 ? rules.splice(1) : [];
  $("line-up").textContent = [...levels, ...rules].join(" · ");
  $("more-rules").textContent = more.join(" · ");
  $("just-me").hidden = people === 1;
  if (!embedded) $("deal").replaceChildren("Deal", element("small", {}, COMPANY[people]));

  /** @type {Record<string, string>} */
  const derived = { "game-again": now.game, people: String(people) };
  for (const radio of /** @type {HTMLInputElement[]} */ (all("[data-derived] input"))) {
    radio.checked = radio.value === derived[radio.name];
  }
}

/** People fill the first seats. A bot that stays keeps its level. @param {number} people */
function seatPeople(people) {
  const now = settings();
  const bot = (/** @type {string} */ kind) => (kind === "person" ? "bot" : kind);
  const kindOf = (/** @type {number} */ seat) =>
    seat < people ? "person" : bot(now[`seat${seat}`]);
  choose(Object.fromEntries(SEATS.map((seat) => [`seat${seat}`, kindOf(seat)])));
}

/** Pass and play opens on two people. One who only looks in is put back as they were. */
function offerTwoPeople() {
  const seats = () => SEATS.map((seat) => [`seat${seat}`, settings()[`seat${seat}`]]);
  const before = seats();
  if (before.filter(([, kind]) => kind === "person").length > 1) return;
  seatPeople(2);
  const offered = JSON.stringify(settings());
  const putBack = () => {
    const untouched = trail.length === 0 && JSON.stringify(settings()) === offered;
    if (untouched) choose(Object.fromEntries(before));
  };
  $("friends").addEventListener("close", putBack, { once: true });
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
