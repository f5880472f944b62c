// Shows who the next deal is against and under what rules.
import { $, all, element, embedded, release } from "../page.js";
import { rulesSaid, targetOf } from "./house-rules.js";
import { chosenGame, nextPlayers, peopleSeats, startSeats } from "./seats.js";
import { BOT, choose, chosenRules, control, ON, settings, table } from "./settings.js";

/** @import { Player } from "./seats.js" */

/** Returns a copy of a bot's face, or of the one that a person picked. @param {Player} player */
function faceOf({ seat, name, isPerson }) {
  const botFaces = /** @type {HTMLTemplateElement} */ ($("bot-faces")).content.children;
  if (!isPerson) return botFaces[release.botNames.indexOf(name)].cloneNode(true);
  const face = (/** @type {string} */ word) =>
    /** @type {Element} */ (control(`face${seat}`, word).nextElementSibling?.firstChild);
  const [initial] = name === control(`name${seat}`).placeholder ? `${seat + 1}` : name;
  face("").textContent = initial.toUpperCase();
  return face(settings()[`face${seat}`]).cloneNode(true);
}

/** Returns the parts of a line such as "You and Hare". @param {Player[]} team */
const namesOf = (team) => team.flatMap(({ name }) => [" and ", element("bdi", {}, name)]).slice(1);

/** Shows the faces team by team, without a lone person's own, and says who is against whom. */
function showTeams() {
  const players = nextPlayers();
  const teams = chosenGame().teams.map((team) => team.map((place) => players[place]));
  $("line-up-faces").replaceChildren(...teams.flat().map(faceOf));
  if (peopleSeats().length === 1) $("line-up-faces").firstChild?.remove();
  $("sides").replaceChildren(...teams.flatMap((team) => [" against ", ...namesOf(team)]).slice(1));
  groupSeats(players);
}

/** Lists the seats in Who plays by team, each under its partners' names. @param {Player[]} players */
function groupSeats(players) {
  const [choices, headings] = [all(".seat-choice"), all("#seats h3")];
  const choiceOf = (/** @type {number} */ seat) =>
    choices.filter(({ dataset }) => dataset.seat === `${seat}`);
  const parts = chosenGame().teams.flatMap((team, index) => {
    if (team.length === 1) return choiceOf(team[0]);
    const partners = players.filter(({ seat }) => team.includes(seat));
    headings[index].replaceChildren(...namesOf(partners), " are partners");
    return [headings[index], ...team.flatMap(choiceOf)];
  });
  // Moving a field takes its focus away, so they are moved only when their order changes.
  if (parts.some((part, index) => part !== $("seats").children[index]))
    $("seats").prepend(...parts);
}

/** Sets the radio buttons that only mirror other settings, and aren't stored themselves. */
function showMirrors() {
  const [now, { seats, teams }, people] = [settings(), chosenGame(), peopleSeats()];
  /** @type {Record<string, string>} */
  const words = {
    game: now.game,
    players: `${seats.length}`,
    people: `${people.length}`,
    pair: teams.some((team) => `${team}` === `${people}`) ? "partners" : "opponents",
  };
  for (const radio of /** @type {HTMLInputElement[]} */ (all("[data-mirror] input"))) {
    radio.checked = radio.value === words[radio.name.split("-")[0]];
  }
  $("pair").hidden = people.length !== 2 || teams.length === seats.length;
}

/** Writes the line such as "Strong bots, game to 10", and any changed rules under it. */
function showLineUp() {
  const [now, chosen, people] = [settings(), chosenRules(), peopleSeats()];
  const { seats, company } = chosenGame();
  const bots = seats.filter((seat) => !people.includes(seat)).map((seat) => now[`seat${seat}`]);
  const levels = new Set(bots.map((taker) => (taker === BOT ? now.level : taker)));
  const against = `${new Intl.ListFormat("en").format(levels)} ${bots.length > 1 ? "bots" : "bot"}, `;
  const line = `${bots.length ? against : ""}game\u00a0to\u00a0${targetOf(table, chosen)}`;
  $("line-up").textContent = line[0].toUpperCase() + line.slice(1);
  const ruthless = now.ruthless === ON && bots.length ? ["ruthless"] : [];
  $("more-rules").textContent = [...rulesSaid(table, chosen), ...ruthless].join(" · ");
  $("game-name").textContent = chosenGame().title;
  $("just-me").hidden = people.length === 1;
  if (!embedded) $("deal").replaceChildren("Deal", element("small", {}, company[people.length]));
  showTeams();
  showMirrors();
}

export function startLineUp() {
  startSeats();
  document.addEventListener("euchre3:settings", showLineUp);
  document.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (name === "game-again") choose({ game: value });
  });
  showLineUp();
}
