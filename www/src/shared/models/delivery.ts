/** How a worker gets its models: it asks for those that a job was refused for, and tries again. */

import { core } from '../../base/core';
import { isRefusal, reasonOf } from '../../base/core/problems';
import type { Text } from '../../base/i18n';

/** A model for a worker, or why there is none. `null` if the page has never heard of it. */
export type Delivery = { bytes: Uint8Array; name: Text } | { fault: Text } | null;

export type Supplier = (id: string) => Promise<Delivery>;

/** Runs `job` with the models that its strategies name. The core checks for them before any play. */
export async function withModels<T>(job: () => T, supply: Supplier): Promise<Awaited<T>> {
  const asked = new Set<string>();
  for (;;) {
    core.takeMissedModels();
    try {
      return await job();
    } catch (thrown) {
      const wanted = isRefusal(thrown) ? core.takeMissedModels().filter((id) => !asked.has(id)) : [];
      if (wanted.length === 0) throw thrown;
      for (const id of wanted) asked.add(id);
      await Promise.all(wanted.map(async (id) => receive(id, await supply(id))));
    }
  }
}

function receive(id: string, delivery: Delivery): void {
  if (!delivery) return;
  if ('fault' in delivery) {
    core.withholdModel(id, delivery.fault);
    return;
  }
  const { bytes, name } = delivery;
  try {
    core.provideModel(id, bytes, name);
  } catch (thrown) {
    if (!isRefusal(thrown)) throw thrown;
    const why = reasonOf(thrown);
    core.withholdModel(id, {
      ja: `モデル「${name.ja}」が壊れて届きました（${why.ja}）。ページを読み込み直してください`,
      en: `the model “${name.en}” arrived damaged (${why.en}); reload the page`,
    });
  }
}
