import { signal } from '@preact/signals';
import { route } from '../../base/router';
import { LIBRARIES } from '../library';

/** Whether the browser has promised not to clear the app's storage. Null where it cannot be asked. */
export const isPersistent = signal<boolean | null>(null);

/** Shows the browser's own dialog for installing the app, while the browser offers one. */
export const install = signal<(() => void) | null>(null);

export async function askToPersist(): Promise<void> {
  isPersistent.value = (await navigator.storage?.persist?.().catch(() => null)) ?? null;
}

/** Follows the browser's offer to install, and asks for lasting storage once there is work to keep. */
export function connectDevice(): void {
  addEventListener('beforeinstallprompt', (event) => {
    install.value = () => {
      install.value = null;
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
  addEventListener('appinstalled', () => {
    install.value = null;
    void askToPersist();
  });
  navigator.storage?.persisted?.().then(
    (persisted) => {
      isPersistent.value = persisted;
      if (!persisted) askBetweenScreens();
    },
    () => {},
  );
}

/** Firefox puts the question to the user, so it comes neither on arrival nor in the middle of an edit. */
function askBetweenScreens(): void {
  let last = route.peek().screen;
  const stop = route.subscribe(({ screen }) => {
    const moved = screen !== last;
    last = screen;
    if (!moved || LIBRARIES.every(({ entries }) => entries.peek().length === 0)) return;
    stop();
    void askToPersist();
  });
}
