// What the Today's game tile says. It is fetched on demand, as it reads the history.
import { all } from "../page.js";
import { summaries } from "../storage/history.js";
import { store } from "../storage/store.js";
import { labelOf } from "./line-up.js";
import { today } from "./today.js";

/** Resolves to nothing if it can't be told. The layouts are those of docs/formats.md. */
export async function dailyState() {
  const date = today();
  // The shelf is read first: a game leaves it only once the history has it.
  const saves = store.names("game:").map((slot) => store.read(`game:${slot}`));
  const shelved = saves.filter((save) => save?.daily === date).map((save) => save.summary);
  if (shelved.some(({ finished }) => !finished)) return "In progress";

  const lines = (await summaries()).split("\n").filter((line) => line.includes(date));
  const rows = lines.map((line) => JSON.parse(line));
  if (rows.some(([version]) => version !== 2)) return undefined;
  const filed = rows.filter((row) => row[9] === date).map((row) => row[3]);
  const games = [...filed, ...shelved.map(({ game }) => game.toLowerCase())];
  const finished = [...new Set(games)];
  if (finished.length === 0) {
    /** @type {string[]} */
    const seen = store.read("dailies-seen")?.seen ?? [];
    return seen.some((each) => each.startsWith(date)) ? "Seen before" : "Not played yet";
  }
  if (finished.length === 1) return `${labelOf("game", finished[0])} finished`;
  return `${finished.length} of ${all("[name=game]").length} finished`;
}
