// Registers the service worker, and says when the game is ready for offline or has an update.
import { $, element, release, root } from "./page.js";

function say(text) {
  for (const line of document.querySelectorAll("[data-offline]")) line.textContent = text;
  $("status").textContent = text;
}

export function offerInstall() {
  document.head.append(element("link", { rel: "manifest", href: "manifest.webmanifest" }));
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    $("install").hidden = false;
    $("install").onclick = () => {
      $("install").hidden = true;
      offer.prompt();
    };
  });
}

const variants = new Set();
let registration;

export const keepNetworks = (variant) => void variants.add(variant);

export const askWorker = () => registration?.active?.postMessage({ variants: [...variants] });

export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener("message", ({ data }) => {
      if (!data.complete) return;
      root.dataset.offlineReady = data.release;
      // This page goes on with the release that it loaded. The next load gets the new one, whole.
      say(data.release === release.id
        ? "Ready to play offline."
        : "A new version is ready. It starts when you next open the game.");
    });
    workers.startMessages();
    workers.addEventListener("controllerchange", askWorker);
    registration = await workers.register("sw.js");
    askWorker();
    if (registration.active && navigator.onLine) await registration.update();
  } catch { /* No workers here, or no server to update from. The game plays on as it is. */ }
}
