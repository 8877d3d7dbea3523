const listeners: (() => void)[] = [];

/** For state that lasts as long as the page and reads its storage once: says when to read it again. */
export function afterRestoring(listener: () => void): void {
  listeners.push(listener);
}

export function announceRestored(): void {
  for (const listener of listeners) listener();
}
