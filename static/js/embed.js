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

export function showPoster(shared) {
  const chosen = [...document.getElementsByName("game")].find(({ value }) => value === parameter("game"));
  const [name, sentence] = (chosen ?? document.getElementsByName("game")[0]).nextElementSibling.childNodes;
  $("poster-game").replaceChildren(element("b", {}, `${name.textContent}.`), sentence.textContent);
  if (shared) $("poster-game").textContent = "Step through the play, with the coach’s view of every move.";
  $("deal").textContent = shared ? "Open it" : "Play";
  $("deal").dataset.do = shared ? "link" : "play";

  const full = new URL(location.href);
  for (const name of [...full.searchParams.keys()]) if (name.toLowerCase() === "embed") full.searchParams.delete(name);
  for (const link of document.querySelectorAll(".full-link")) {
    link.href = full;
    // A sandbox may forbid new tabs without saying so, and then the reader needs the address.
    if (origin === "null") link.onclick = () => link.replaceWith(element("p", { className: "address" }, home.href));
  }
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
