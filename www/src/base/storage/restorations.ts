const listeners: (() => void)[] = [];

/** For state that lasts as long as the page and reads its storage once: says when to read it again. */
export function afterRestoring(listener: () => void): void {
  listeners.push(listener);
}

export function announceRestored(): void {
  for (const listener of listeners) listener();
}

/** The same, and also whenever the user comes back from another tab, which may have stored something. */
export function whenStorageMayDiffer(listener: () => void): void {
  afterRestoring(listener);
  globalThis.addEventListener?.('focus', listener);
  globalThis.document?.addEventListener('visibilitychange', () => document.hidden || listener());
}
