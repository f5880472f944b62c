/** Resolves when the app is running. `onProgress` gets the share downloaded, up to 1. */
export function boot(onProgress: (share: number) => void): Promise<unknown>;
