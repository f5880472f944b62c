/** Link the manifest, and show the Install button when the browser offers it. */
export function offerInstall(): void;
/** Register the service worker, and say when the game is ready for offline or has an update. */
export function keepOffline(): Promise<void>;
