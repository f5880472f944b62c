// Offers the last game played, from what each save says of itself. Python has the whole shelf.
import { $, element, embedded } from "../page.js";
import { store } from "../storage/store.js";
import { embedOrigin } from "./embed.js";
import { settings } from "./settings.js";

/** @typedef {Record<"id" | "kind" | "origin" | "played" | "title" | "score", string>} Unfinished */

/** @param {string} slot @returns {Unfinished[]} Itself, unless it is finished or unreadable. */
function unfinished(slot) {
  try {
    const save = store.read(`game:${slot}`);
    const { game, hand, scores, finished } = save.summary;
    // Version 1 had no kind, origin or hand, and its game was in lower case.
    const { id, kind = slot.split("-")[0], origin = slot, played = save.started } = save;
    const title = game[0].toUpperCase() + game.slice(1) + (hand ? `, hand ${hand}` : "");
    /** @type {{ name: string }[]} */
    const players = save.players;
    const score = players
      .map(({ name }, seat) => `\u2068${name}\u2069 ${scores[seat]}`)
      .join(" · ");
    return finished ? [] : [{ id, kind, origin, played, title, score }];
  } catch {
    return [];
  }
}

/** @param {(game: Unfinished) => boolean} wanted */
function lastPlayed(wanted) {
  const games = store.names("game:").flatMap(unfinished).filter(wanted);
  return games.sort((one, other) => (one.played < other.played ? 1 : -1))[0];
}

/** Who the next deal is for, unless it is the usual one person. */
function company() {
  const people = [0, 1, 2].filter((seat) => settings()[`seat${seat}`] === "person").length;
  return ["Watch three bots", "", "Two friends and a bot", "Three friends"][people];
}

export function refreshStart() {
  if (embedded) {
    const game = lastPlayed(({ origin }) => origin === embedOrigin());
    if ($("deal").dataset.do) $("deal").textContent = game ? "Continue" : "Play";
    return;
  }
  const game = lastPlayed(({ kind }) => ["own", "link", "daily"].includes(kind));
  $("continue-row").hidden = !game;
  $("continue").dataset.go = JSON.stringify(["Table", game?.id]);
  $("continue-title").textContent = (game?.kind === "daily" ? "Daily " : "") + (game?.title ?? "");
  $("continue-score").textContent = game?.score ?? "";
  $("deal").replaceChildren("Deal", element("small", {}, company()));
}
