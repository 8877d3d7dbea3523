import index from '../../../../models/index.json';
import type { ModelCard } from '../../base/core';
import { refusal } from '../../base/core/problems';
import type { Text } from '../../base/i18n';

/** The bytes of each file in `models/`, which `vite.config.ts` measures. */
declare const MODEL_SIZES: Record<string, number>;

/** A row of `models/index.json`. */
export type Shipped = ModelCard & { file: string; name: Text; command: string; size: number };

const URLS = import.meta.glob<string>('../../../../models/*.{model,csv}', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

export const SHIPPED: Shipped[] = (index as Omit<Shipped, 'size'>[]).map((row) => ({
  ...row,
  size: MODEL_SIZES[row.file] ?? 0,
}));

/** A shipped model's file, from the site. Throws its problems. */
export async function fetchShipped({ file, name }: Shipped): Promise<Uint8Array> {
  try {
    const response = await fetch(URLS[`../../../../models/${file}`] ?? file);
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await response.arrayBuffer());
  } catch {
    throw refusal({
      ja: `モデル「${name.ja}」を読み込めませんでした。ネットワークを確かめて、もう一度試してください`,
      en: `the model “${name.en}” could not be loaded; check the network and try again`,
    });
  }
}
