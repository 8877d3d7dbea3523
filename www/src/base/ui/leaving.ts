/**
 * Calls `listener` whenever the page may be about to end. A phone can kill a hidden page without
 * another event, so hiding counts. Returns what stops the calls.
 */
export function onLeaving(listener: () => void): () => void {
  const whenHidden = () => document.visibilityState === 'hidden' && listener();
  globalThis.document?.addEventListener('visibilitychange', whenHidden);
  globalThis.addEventListener?.('pagehide', listener);
  return () => {
    globalThis.document?.removeEventListener('visibilitychange', whenHidden);
    globalThis.removeEventListener?.('pagehide', listener);
  };
}
