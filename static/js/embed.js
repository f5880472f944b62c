// The poster that an embed shows first, and the line that embeds the game.
import { $, element, home, parameter } from "./page.js";
import { houseRules, settings } from "./settings.js";
import { titled } from "./start.js";

export function iframeLine(url, title) {
  const source = url.replaceAll("&", "&amp;").replaceAll('"', "%22");
  return `<iframe src="${source}" title="${title}" width="100%" height="640" style="border:0;max-width:700px"></iframe>`;
}

export function writeEmbedLine() {
  const { game, level } = settings();
  const query = new URLSearchParams({ embed: 1, game, level, ...houseRules(), theme: $("embed-theme").value });
  $("embed-line").value = iframeLine(`${home.href}?${query}`, `Play ${titled(game)} Euchre`);
}

/** Make a link open the full page in a new tab. */
export function leadOut(link, href) {
  Object.assign(link, { href, target: "_blank", rel: "noopener" });
  // A sandbox may forbid new tabs without saying so, and then the reader needs the address.
  if (origin === "null") link.onclick = () => link.replaceWith(element("p", { className: "address" }, home.href));
}

export function showPoster(shared) {
  const chosen = [...document.getElementsByName("game")].find(({ value }) => value === parameter("game"));
  const [name, sentence] = (chosen ?? document.getElementsByName("game")[0]).nextElementSibling.childNodes;
  $("poster-game").replaceChildren(element("b", {}, `${name.textContent}.`), sentence.textContent);
  const played = { h: "One hand", g: "A whole game" }[shared[1]?.toLowerCase()];
  if (shared) $("poster-game").textContent = played ? `${played} to step through, with the coach’s view of each move.` : "Play the hand out.";
  $("deal").textContent = played ? "Open it" : "Play";
  $("menu-shared").hidden = !played;
  $("deal").dataset.do = shared ? "link" : "play";

  const full = new URL(location.href);
  for (const name of [...full.searchParams.keys()]) if (name.toLowerCase() === "embed") full.searchParams.delete(name);
  for (const link of document.querySelectorAll(".full-link")) leadOut(link, full);
}

/** This frame's place among the post's embeds of this site, so that each keeps a game of its own. */
export function embedNumber() {
  let earlier = 0;
  for (let index = 0; index < parent.length && parent[index] !== window; index++) {
    try {
      earlier += parent[index].location.href.startsWith(home.href);
    } catch { /* Another site's frame. */ }
  }
  return earlier;
}
