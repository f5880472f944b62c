// The start screen, which works before Python is up.
import { $, download, element, embedded, focusOn, root } from "./page.js";
import { settings } from "./settings.js";
import { store } from "./store.js";

export const titled = (word) => word[0].toUpperCase() + word.slice(1);

/** What a slot's save says of itself, or nothing if it is empty or unreadable. */
function summary(slot) {
  try {
    const { players, started, summary: { game, scores, finished } } = store.read(`game:${slot}`);
    return { game: titled(game), finished, started: started.slice(0, 16).replace("T", " "), score: players.map(({ name }, seat) => `${name} ${scores[seat]}`).join(" · ") };
  } catch {
    return undefined;
  }
}

function command(intent, label, detail) {
  const button = element("button", {}, label, element("small", {}, detail));
  button.dataset.do = intent;
  return button;
}

const ownSlots = () => store.names("game:").filter((slot) => !slot.startsWith("embed-"));
export const finishedSlots = () => ownSlots().filter((slot) => summary(slot)?.finished);

/** Who the next deal is for, unless it is the usual one person. */
function company() {
  const people = [0, 1, 2].filter((seat) => settings()[`seat${seat}`] === "person").length;
  return ["Watch three bots", "", "Two friends and a bot", "Three friends"][people];
}

export function refreshStart() {
  if (embedded) return;
  const own = summary("own");
  const unfinished = own && !own.finished;
  $("deal").dataset.do = unfinished ? "resume:own" : "deal";
  $("deal").replaceChildren(...(unfinished ? ["Continue", element("small", {}, own.score)] : ["Deal", element("small", {}, company())]));
  $("company").textContent = company();
  $("company-row").hidden = !company();
  $("new-game").hidden = !unfinished;
  $("last-game").hidden = !own?.finished;

  const others = ownSlots().filter((slot) => slot !== "own");
  $("kept").replaceChildren(
    ...others.flatMap((slot) => {
      const game = summary(slot);
      if (!game || game.finished) return [];
      const kind = { daily: "a daily game", side: "a replay" }[slot.split("-")[0]] ?? "another game";
      return [command(`resume:${slot}`, `Continue ${kind} of ${game.game}`, `${game.started} · ${game.score}`)];
    }),
    ...store.names("aside:").map((name) => element(
      "button",
      { onclick: () => download(`euchre-set-aside-${name}.txt`, store.get(`aside:${name}`)) },
      "Download a save that couldn’t be opened",
    )),
  );
}

export function showScreen(name) {
  root.dataset.screen = name;
  if (name === "start") refreshStart();
  focusOn($({ start: "deal", table: "prompt", puzzle: "question" }[name]));
}

export function showProgress(share, waiting) {
  const progress = $("progress");
  progress.hidden = false;
  progress.value = Math.round(share * 90); // The last tenth is Python starting.
  const text = waiting ? "It will open as soon as it has loaded…" : share < 1 ? "Loading the cards…" : "Setting the table…";
  if ($("status").textContent !== text) $("status").textContent = text;
}

export function showLoaded() {
  $("progress").hidden = $("retry").hidden = true;
  $("loading").className = $("status").textContent = "";
}

export function showFailure(error) {
  const cause = !navigator.onLine ? "you are offline"
    : error instanceof TypeError ? "the connection failed"
    : String(error?.message ?? error).trim().split("\n").at(-1);
  $("progress").hidden = true;
  $("loading").className = "failed";
  $("status").textContent = `The game couldn’t load: ${cause}.`;
  $("retry").hidden = false;
  $("start").scrollTop = $("start").scrollHeight;
}
