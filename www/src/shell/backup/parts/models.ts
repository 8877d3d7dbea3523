import { core, type ModelCard } from '../../../base/core';
import type { Text } from '../../../base/i18n';
import { modelLibrary } from '../../../shared/models';
import { insist } from '../faults';
import type { Part } from '../part';

/** `weights` is the model's packed file, which has a version of its own. */
type Item = { card: ModelCard; name: Text; weights: Uint8Array };

export const MODELS: Part<Item> = {
  title: { ja: 'モデル', en: 'Models' },

  async gather(miss) {
    await modelLibrary.refresh();
    const own = modelLibrary.entries.peek().filter(({ shipped }) => !shipped);
    const items: Item[] = [];
    for (const { id, game, learner, name } of own.reverse()) {
      const weights = await modelLibrary.bytes(id).catch(miss);
      if (weights) items.push({ card: { id, game, learner }, name, weights });
    }
    if (modelLibrary.hasNewer.peek()) miss(new DOMException('a newer app saved a model', 'VersionError'));
    return items;
  },

  check({ card: stated, name, weights }) {
    const { ja, en } = Object(name);
    insist(weights instanceof Uint8Array && typeof ja === 'string' && typeof en === 'string');
    const opened = new core.OpenedFile(weights, true);
    const [card] = opened.cards();
    opened.free();
    insist(card !== undefined && card.id === Object(stated).id);
    return { card, name: { ja, en }, weights };
  },

  async merge(items, tally) {
    await modelLibrary.refresh();
    for (const { card, name, weights } of items) {
      // Reading a model sets it aside if it is damaged, and the backup's then takes its place.
      if (modelLibrary.find(card.id)?.shipped === false) await modelLibrary.bytes(card.id).catch(() => {});
      if (modelLibrary.find(card.id)) {
        tally.present += 1;
      } else {
        await modelLibrary.add(card, weights, name);
        tally.added += 1;
      }
    }
    if (modelLibrary.unsaved.peek().length === 0) return;
    await modelLibrary.save();
    const trouble = modelLibrary.trouble.peek();
    if (trouble) throw trouble;
  },
};
