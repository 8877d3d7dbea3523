import type { StorageKey } from './inventory';

/** The part of Web Storage that is used. */
export type WebStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Even naming these throws where they are forbidden, hence the functions. */
export const inBrowser = (): WebStorage => localStorage;
export const inTab = (): WebStorage => sessionStorage;

/** Web Storage under `sakusen.` and one prefix, which answers with nothing where the browser would throw. */
export class PrefixedStorage {
  private readonly prefix: string;

  constructor(
    private readonly storage: () => WebStorage,
    prefix: StorageKey,
  ) {
    this.prefix = `sakusen.${prefix}`;
  }

  /** Calls `listener` when another tab has changed any of its keys. */
  follow(listener: () => void): void {
    globalThis.addEventListener?.(
      'storage',
      ({ key }) => (key ?? this.prefix).startsWith(this.prefix) && listener(),
    );
  }

  get(key = ''): string | undefined {
    return this.attempt((storage) => storage.getItem(this.prefix + key)) ?? undefined;
  }

  set(key: string, text: string): void {
    this.attempt((storage) => storage.setItem(this.prefix + key, text));
  }

  remove(key: string): void {
    this.attempt((storage) => storage.removeItem(this.prefix + key));
  }

  keys(): string[] {
    const all = this.attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at)));
    return (all ?? []).flatMap((key) =>
      key?.startsWith(this.prefix) ? [key.slice(this.prefix.length)] : [],
    );
  }

  private attempt<T>(use: (storage: WebStorage) => T): T | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
