export type Range = { min: number; max: number; integer?: boolean };

const GROUPED = /^[+-]?[1-9]\d{0,2}([,、 _']\d{3})+(\.\d*)?$/;

/** A number as people type it: `1,500` and full-width digits too. Undefined unless it is one and in range. */
export function parseNumber(text: string, { min, max, integer }: Range): number | undefined {
  const typed = text
    .normalize('NFKC')
    .trim()
    .replace(/^[−ー]/, '-')
    .replace('。', '.');
  const plain = GROUPED.test(typed) ? typed.replace(/[^\d.+-]/g, '') : typed;
  if (!/^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain)) return undefined;
  const value = Number(plain);
  return value >= min && value <= max && (!integer || Number.isSafeInteger(value)) ? value : undefined;
}
