// Works out who the next deal seats, and changes how many play and where the people sit.
// euchre3/session/players.py is what names the players of the game itself.
import { routes } from "../navigation/routes.js";
import { $, focusOn, release } from "../page.js";
import { BOT, choose, control, everySetting, PERSON, settings, table } from "./settings.js";

/** @typedef {{ seat: number, name: string, isPerson: boolean }} Player */

const FORM_SEATS = [...new Set(Object.values(table.games).flatMap(({ seats }) => seats))];

export const chosenGame = () => table.games[settings().game];

/** Returns the seats of the chosen game that people take. */
export function peopleSeats() {
  const now = settings();
  return chosenGame().seats.filter((seat) => now[`seat${seat}`] === PERSON);
}

/** Returns the players in the order that they are dealt in. `seat` is their seat in the form. */
export function nextPlayers() {
  const [{ seats, bots }, people] = [chosenGame(), peopleSeats()];
  const lone = people.length === 1;
  // A lone person is dealt into the first seat, whichever they chose.
  const first = lone ? people[0] : 0;
  const players = [...seats.slice(first), ...seats.slice(0, first)].map((seat) => {
    const { value, placeholder, dataset } = control(`name${seat}`);
    const isPerson = people.includes(seat);
    const name = isPerson ? value.trim() || (lone ? `${dataset.alone}` : placeholder) : "";
    return { seat, name, isPerson };
  });
  const isFree = (/** @type {string} */ wanted) =>
    players.every(({ name }) => name.toLowerCase() !== wanted.toLowerCase());
  for (const [place, player] of players.entries()) {
    player.name ||= [bots[place], ...release.botNames].find(isFree);
  }
  return players;
}

/** Gives these seats to people and the rest to bots, who keep their levels. @param {number[]} people */
function giveSeats(people) {
  const now = settings();
  const takers = FORM_SEATS.map((seat) => {
    const bot = now[`seat${seat}`] === PERSON ? BOT : now[`seat${seat}`];
    return [`seat${seat}`, people.includes(seat) ? PERSON : bot];
  });
  choose(Object.fromEntries(takers));
}

/** Seats this many people. Two are partners, in a game that has those. @param {number} count */
function seatPeople(count) {
  const { seats, teams } = chosenGame();
  giveSeats(teams[0].length === count ? teams[0] : seats.slice(0, count));
}

/** Swaps two seats' players, with their names and faces. @type {(one: number, other: number) => void} */
function swapSeats(one, other) {
  const now = everySetting();
  for (const part of ["seat", "name", "face"]) {
    choose({ [part + one]: now[part + other], [part + other]: now[part + one] });
  }
}

/** Chooses the game for this many. A person whose seat it lacks takes a bot's. @param {number} count */
function choosePlayers(count) {
  const people = peopleSeats();
  const games = Object.keys(table.games).filter((name) => table.games[name].seats.length === count);
  choose({ game: games.find((name) => name === settings().game_for_three) ?? games[0] });
  for (const seat of people.filter((each) => each >= count)) {
    const free = chosenGame().seats.find((each) => !peopleSeats().includes(each));
    if (free !== undefined) swapSeats(seat, free);
  }
}

/** Moves the second of two people across from the first, or to their left. @param {boolean} across */
function seatSecondPerson(across) {
  const [first, second] = peopleSeats();
  swapSeats(second, (first + (across ? 2 : 1)) % chosenGame().seats.length);
}

/** Opens Pass and play on two people, and undoes that if the player closes it untouched. */
function offerTwoPeople() {
  if (peopleSeats().length > 1) return;
  const now = settings();
  const before = Object.fromEntries(FORM_SEATS.map((seat) => [`seat${seat}`, now[`seat${seat}`]]));
  seatPeople(2);
  const snapshot = () => JSON.stringify(settings());
  let offered = "";
  queueMicrotask(() => (offered = snapshot())); // Once the second person's fields are enabled.
  const undo = () => routes.length === 0 && snapshot() === offered && choose(before);
  $("friends").addEventListener("close", undo, { once: true });
}

export function startSeats() {
  $("pass-and-play").onclick = offerTwoPeople;
  document.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (name?.startsWith("players-")) choosePlayers(Number(value));
    if (name === "people") seatPeople(Number(value));
    if (name === "pair") seatSecondPerson(value === "partners");
  });
  $("just-me").onclick = () => {
    seatPeople(1);
    focusOn($("deal"));
  };
}
