// Shows an embed's opening poster, and writes the line that embeds the game in a post.
import { $, all, element, embedded, home } from "../page.js";
import { addressRules, titleAndRules } from "./address.js";
import { sentenceFor } from "./house-rules.js";
import { chosenRules, ON, settings, table } from "./settings.js";

/** @import { Route } from "../navigation/routes.js" */

/** Returns how many embeds of this site come before this one in the post. */
function embedsBefore() {
  let earlier = 0;
  for (let index = 0; index < parent.length && parent[index] !== window; index++) {
    try {
      if (parent[index].location.href.startsWith(home.href)) earlier++;
    } catch {
      // Another site's frame.
    }
  }
  return earlier;
}

export const embedNumber = () => (embedded ? embedsBefore() : 0);

/** Returns the origin that tells this embed's games from those of every other. */
export const embedOrigin = () => `embed-${embedNumber()}${location.search}`;

/** @type {(url: string, title: string) => string} */
export function iframeLine(url, title) {
  const source = url.replaceAll("&", "&amp;").replaceAll('"', "%22");
  const size = 'width="100%" height="640" style="border:0;max-width:700px;max-height:95vh"';
  return `<iframe src="${source}" title="${title}" ${size}></iframe>`;
}

function writeEmbedLine() {
  const { game, level, ruthless } = settings();
  const theme = /** @type {HTMLSelectElement} */ ($("embed-theme")).value;
  const query = new URLSearchParams({ embed: "1", game, level, ...chosenRules().rules, theme });
  if (ruthless === ON) query.set("ruthless", ruthless);
  const line = iframeLine(`${home.href}?${query}`, `Play ${table.games[game].title} Euchre`);
  /** @type {HTMLTextAreaElement} */ ($("embed-line")).value = line;
}

export function keepEmbedLine() {
  document.addEventListener("euchre3:settings", writeEmbedLine);
  $("embed-theme").onchange = writeEmbedLine;
  writeEmbedLine();
}

/** Make a link open the full page in a new tab. @type {(link: HTMLElement, to: URL) => void} */
export function leadOut(link, to) {
  Object.assign(link, { href: to.href, target: "_blank", rel: "noopener" });
  // A sandbox may forbid new tabs without saying so, and then the reader needs the address.
  if (origin !== "null") return;
  link.onclick = () => link.replaceWith(element("p", { className: "address" }, home.href));
}

/** @param {Route | undefined} review Of the hand or game in the address, if there is one. */
export function showPoster(review) {
  const chosen = addressRules();
  const [title, rules] = titleAndRules(chosen);
  const said = rules || sentenceFor(table, chosen);
  $("poster-game").replaceChildren(element("b", {}, `${title}.`), ` ${said}`);
  $("deal").dataset.do = JSON.stringify(["FollowAddress"]);
  if (review) {
    $("poster-game").textContent = "Step through it, with the coach’s view of each move.";
    $("deal").textContent = "Open it";
    $("deal").dataset.go = JSON.stringify(review);
    delete $("deal").dataset.do;
  }
  const full = new URL(location.href);
  for (const name of [...full.searchParams.keys()]) {
    if (name.toLowerCase() === "embed") full.searchParams.delete(name);
  }
  for (const link of all(".full-link")) leadOut(link, full);
}
