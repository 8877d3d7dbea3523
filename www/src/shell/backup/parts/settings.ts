import { parseJson } from '../../../base/json';
import { parseStored, storedSettings, VERSION } from '../../../shared/settings/remembered';
import { fault, insist } from '../faults';
import { gameNames, type Part, titleOfGame } from '../part';

/** `text` is as it was stored, with its own version. */
type Item = { game: string; text: string };

/** Settings as text that compares. Those that cannot be read equal no others. */
const essenceOf = ({ game, text }: Item) => JSON.stringify(parseStored(game, text) ?? text);
const isUsual = (item: Item) => essenceOf(item) === essenceOf({ ...item, text: '' });

export const SETTINGS: Part<Item> = {
  title: { ja: '設定とルール', en: 'Settings and rules' },

  async gather() {
    const items = gameNames().map((game) => ({ game, text: storedSettings(game).peek() }));
    // Unreadable ones go with the damaged data.
    return items.filter((item) => parseStored(item.game, item.text) && !isUsual(item));
  },

  check({ game, text }) {
    insist(typeof game === 'string' && typeof text === 'string');
    if (!gameNames().includes(game) || Object(parseJson(text)).version > VERSION) throw fault('newer');
    insist(parseStored(game, text) !== null);
    return { game, text };
  },

  async merge(items, tally) {
    for (const item of items) {
      const stored = storedSettings(item.game);
      const here = { ...item, text: stored.peek() };
      const { ja, en } = titleOfGame(item.game);
      if (essenceOf(here) === essenceOf(item)) {
        tally.present += 1;
      } else if (isUsual(here)) {
        stored.value = item.text;
        tally.added += 1;
      } else {
        tally.leaveOut({
          text: {
            ja: `${ja}：ここでの設定をそのままにしました。バックアップの設定を使うには、「すべて標準に戻す」を押してから、もう一度復元してください。`,
            en: `${en}: the settings here stay. To have the backup’s, press Reset all there, and restore again.`,
          },
        });
      }
    }
  },
};
