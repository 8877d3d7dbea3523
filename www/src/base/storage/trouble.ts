/** Why nothing can be saved. `outdated`: a newer app has taken over the storage. */
export type Trouble = 'full' | 'forbidden' | 'outdated';

export function troubleOf(error: unknown): Trouble {
  const name = error instanceof Object && 'name' in error ? error.name : undefined;
  return name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'outdated' : 'forbidden';
}

export type Reading<T> = T | 'newer' | 'damaged';

/** Something stored that could not be read, exactly as it was found. */
export type Damaged = { from: string; key: unknown; value: unknown };

/** Storage can hold what JSON cannot: huge integers, bytes, and objects that contain themselves. */
export function plainText(stored: unknown): string {
  const plain = (value: unknown, around: unknown[]): unknown => {
    if (typeof value === 'bigint') return String(value);
    if (typeof value !== 'object' || value === null || value instanceof Date) return value;
    if (around.includes(value)) return '(itself)';
    const inner = (part: unknown) => plain(part, [...around, value]);
    const whole = value instanceof ArrayBuffer ? new Uint8Array(value) : value;
    return Symbol.iterator in whole
      ? Array.from(whole as Iterable<unknown>, inner)
      : Object.fromEntries(Object.entries(whole).map(([key, part]) => [key, inner(part)]));
  };
  return JSON.stringify(plain(stored, []), null, 2);
}
