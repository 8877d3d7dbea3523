export type Range = { min: number; max: number; integer?: boolean };

/** A number as people type it, full-width digits too. Undefined unless it is one and in range. */
export function parseNumber(text: string, { min, max, integer }: Range): number | undefined {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/^[−ー]/, '-')
    .replace('。', '.');
  if (!/^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain)) return undefined;
  const value = Number(plain);
  return value >= min && value <= max && (!integer || Number.isSafeInteger(value)) ? value : undefined;
}
