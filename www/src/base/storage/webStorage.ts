/** The part of Web Storage that is used. */
export type WebStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Web Storage under one prefix, which answers with nothing where the browser would throw. */
export class PrefixedStorage {
  /** Even naming `localStorage` throws where it is forbidden, hence the function. */
  constructor(
    private readonly storage: () => WebStorage,
    private readonly prefix: string,
  ) {}

  get(key: string): string | undefined {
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
