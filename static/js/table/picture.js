// Shows a table that Python drew on an earlier visit, and keeps the first tap until Python is up.
// euchre3/features/table/pictures.py stores the pictures.
import { $, embedded, release } from "../page.js";
import { settings } from "../start/settings.js";
import { store } from "../storage/store.js";

const [CONTINUE, DEAL] = ["picture:continue", "picture:deal"];

/** @type {{ game: string, regions: Record<string, string> } | undefined} */
let shown;
let kept = "";

/** The picture, if this release drew it with the settings that apply now. @param {string} key */
function current(key) {
  const picture = store.read(key);
  if (picture?.release !== release.id) return undefined;
  const now = settings();
  const differs = Object.entries(picture.settings).some(
    ([name, was]) => (now[name] ?? null) !== was,
  );
  return differs ? undefined : picture;
}

/** @param {string} game Its id. */
function pictureOf(game) {
  const picture = current(CONTINUE);
  const saves = store.names("game:").map((name) => store.read(`game:${name}`));
  const revision = saves.find((save) => save?.id === game)?.revision;
  return picture?.game === game && picture.revision === revision ? picture : undefined;
}

/**
 * Writes this tab's mark on the stored deal, and returns the mark. One tab's writes reach another
 * late, so two that took the deal at once would both find it there. Each therefore claims it as it
 * opens, and by the time of a tap they agree on whose claim came last.
 */
function claimStoredDeal() {
  const picture = embedded ? undefined : store.read(DEAL);
  const claim = Math.random();
  if (picture && !store.set(DEAL, JSON.stringify({ ...picture, claim }))) store.remove(DEAL);
  return claim;
}

const ownClaim = claimStoredDeal();

/** @param {number} time Milliseconds on the local clock. */
const stamp = (time) => new Date(time).toISOString().replace("Z", "");

/**
 * Returns a stamp later than every game's last move, even if the clock has gone back since.
 * @param {number} now Milliseconds on the local clock.
 */
function stampAfterEveryGame(now) {
  const keys = store.names("").filter((key) => /^(game|table):/.test(key));
  const times = keys.map((key) => Date.parse(`${store.read(key)?.played}Z`) || 0);
  return stamp(Math.max(now, ...times.map((time) => time + 1)));
}

/** Saves the game that was dealt ahead, before it is seen. Returns its id. */
export function takeStoredDeal() {
  const picture = current(DEAL);
  if (picture?.claim !== ownClaim || store.get(`game:${picture.game}`)) return undefined;
  const now = Date.now() - new Date().getTimezoneOffset() * 60_000;
  const save = { ...JSON.parse(picture.save), started: stamp(now), played: stamp(now) };
  store.remove(DEAL);
  store.set("opened", `${save.id} ${stampAfterEveryGame(now)}`);
  store.set(`game:${save.id}`, JSON.stringify(save));
  store.set(CONTINUE, JSON.stringify({ ...picture, save: undefined, revision: save.revision }));
  return String(save.id);
}

/** Whether there is one to show. @param {string} game Its id. */
export function showPicture(game) {
  const picture = pictureOf(game);
  if (picture && shown?.game === game) return true;
  wipePicture();
  shown = picture;
  for (const [id, html] of Object.entries(shown?.regions ?? {})) $(id).innerHTML = html;
  return Boolean(shown);
}

/** Returns whether one was showing. */
export function wipePicture() {
  const was = shown;
  for (const id of Object.keys(was?.regions ?? {})) $(id).replaceChildren();
  shown = undefined;
  kept = "";
  return Boolean(was);
}

/** @type {(intent: string, button: HTMLElement) => void} */
export function keepTap(intent, button) {
  if (kept) return;
  kept = intent;
  button.classList.add("kept");
}

/** Unless another tab has moved the game on from what was tapped. */
export const keptTap = () => (shown && pictureOf(shown.game) ? kept : "");
