/** Link the manifest, and show the Install button when the browser offers it. */
export function offerInstall(): void;
/** Register the service worker, and say when the game is ready for offline or has an update. */
export function keepOffline(): Promise<void>;
/** Have the service worker keep this variant's networks, from the next time that it is asked. */
export function keepNetworks(variant: string): void;
/** Ask the service worker, if there is one, to store what it lacks. */
export function askWorker(): void;
