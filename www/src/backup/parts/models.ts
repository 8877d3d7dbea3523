import { core, type ModelCard } from '../../core';
import type { Text } from '../../i18n';
import { shelf } from '../../models';
import { insist } from '../faults';
import type { Part } from '../part';

/** `weights` is the model's packed file, which has a version of its own. */
type Item = { card: ModelCard; name: Text; weights: Uint8Array };

export const MODELS: Part<Item> = {
  title: { ja: 'モデル', en: 'Models' },

  async gather(miss) {
    await shelf.refresh();
    const own = shelf.entries.peek().filter(({ shipped }) => !shipped);
    const items: Item[] = [];
    for (const { id, game, learner, name } of own.reverse()) {
      const weights = await shelf.bytes(id).catch(miss);
      if (weights) items.push({ card: { id, game, learner }, name, weights });
    }
    if (shelf.hasNewer.peek()) miss(new DOMException('a newer app saved a model', 'VersionError'));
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
    await shelf.refresh();
    for (const { card, name, weights } of items) {
      // Reading a model sets it aside if it is damaged, and the backup's then takes its place.
      if (shelf.find(card.id)?.shipped === false) await shelf.bytes(card.id).catch(() => {});
      if (shelf.find(card.id)) {
        tally.present += 1;
      } else {
        await shelf.add(card, weights, name);
        tally.added += 1;
      }
    }
    if (shelf.unsaved.peek().length === 0) return;
    await shelf.save();
    const trouble = shelf.trouble.peek();
    if (trouble) throw trouble;
  },
};
