// Offers to continue the last game played or opened, going by the summary in each save.
import { routes } from "../navigation/routes.js";
import { $, element, embedded, release, root } from "../page.js";
import { store } from "../storage/store.js";
import { embedOrigin } from "./embed.js";
import { table } from "./settings.js";

/**
 * @typedef {Record<"id" | "kind" | "origin" | "played" | "title", string>} Label
 * @typedef {Label & { score: (Node | string)[] }} Unfinished
 */

const DAILY_UNKNOWN = $("daily-state").textContent;

/**
 * Returns the name and a seat of each side that keeps a score. Partners are Us and Them, unless
 * both teams have people or neither does.
 * @type {(title: string, players: { name: string, level?: string }[]) => [string, number][]}
 */
function sidesOf(title, players) {
  const game = Object.values(table.games).find((each) => each.title === title);
  if (game?.seats.length !== players.length || game.teams.length === players.length) {
    return players.map(({ name }, seat) => [name, seat]);
  }
  const [ours, ...others] = game.teams.filter((team) => team.some((seat) => !players[seat].level));
  if (!ours || others.length) {
    return game.teams.map((team) => [team.map((seat) => players[seat].name).join(" & "), team[0]]);
  }
  return [
    ["Us", ours[0]],
    ["Them", 1 - ours[0]],
  ];
}

/**
 * Returns the game saved under this name in a list, which is empty if it is finished or unreadable.
 * @type {(key: string, prefix: string) => Unfinished[]}
 */
function unfinished(key, prefix) {
  try {
    const save = store.read(prefix + key);
    const { game, hand, scores, finished, won } = save.summary;
    // Version 1 had no kind, origin or hand, and its game was in lower case.
    const { id, kind = key.split("-")[0], origin = key, played = save.started } = save;
    // Only a table across devices is offered before its deal, or after its game is won.
    const stage = won ? "between games" : hand === 0 ? "before the deal" : hand && `hand ${hand}`;
    const name = game ? game[0].toUpperCase() + game.slice(1) : "Euchre";
    const title = stage ? `${name}, ${stage}` : name;
    const sides = sidesOf(name, save.players);
    const score = sides.flatMap(([side, seat], index) => [
      element("bdi", {}, side),
      `${seat in scores ? ` ${scores[seat]}` : ""}${index < sides.length - 1 ? " · " : ""}`,
    ]);
    return finished ? [] : [{ id, kind, origin, played, title, score }];
  } catch {
    return [];
  }
}

/** Returns the wanted game that was played or opened last. @param {(game: Unfinished) => boolean} wanted */
function lastSeen(wanted) {
  const prefixes = "relays" in root.dataset ? ["game:", "table:"] : ["game:"];
  const games = prefixes
    .flatMap((prefix) => store.names(prefix).flatMap((key) => unfinished(key, prefix)))
    .filter(wanted);
  const [opened, at] = (store.get("opened") ?? "").split(" ");
  const seen = (/** @type {Label} */ { id, played }) =>
    id === opened && at > played ? at : played;
  return games.sort((one, other) => (seen(one) < seen(other) ? 1 : -1))[0];
}

let midnightTimer = 0;

async function refreshDaily() {
  clearTimeout(midnightTimer);
  midnightTimer = window.setTimeout(refreshDaily, new Date().setHours(24, 0, 1) - Date.now());
  const asked = import("./daily.js").then(({ dailyState }) => dailyState());
  // With no connection or no storage, the tile says only what is always true.
  $("daily-state").textContent = (await asked.catch(() => undefined)) ?? DAILY_UNKNOWN;
}

/** Shows the player's progress in Learn. With no connection, it stays as a newcomer finds it. */
const refreshLearn = () =>
  import("./learn.js").then(
    ({ showProgress }) => showProgress(),
    () => {},
  );

export function refreshStart() {
  if (embedded) {
    const game = lastSeen(({ origin }) => origin === embedOrigin());
    if ($("deal").dataset.do) $("deal").textContent = game ? "Continue" : "Play";
    return;
  }
  const game = lastSeen(({ kind }) => release.continuedKinds.includes(kind));
  $("continue-row").hidden = !game;
  $("continue").dataset.go = JSON.stringify([
    game?.kind === "remote" ? "SharedTable" : "Table",
    game?.id,
  ]);
  $("continue-title").textContent = (game?.kind === "daily" ? "Daily " : "") + (game?.title ?? "");
  $("continue-score").replaceChildren(...(game?.score ?? []));
  if (routes.length === 0) refreshDaily();
  if (routes.some(([, name]) => name === "learn" || name === "lessons")) refreshLearn();
}
