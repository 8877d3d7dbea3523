import { parseJson } from '../../../base/json';
import { parseStored, storedTeam, VERSION } from '../../../shared/team/stored';
import { fault, insist } from '../faults';
import { gameNames, type Part, titleOfGame } from '../part';

/** `text` is as it was stored, with its own version. */
type Item = { game: string; text: string };

/** A team as text that compares. One that cannot be read equals no other. */
const essenceOf = ({ game, text }: Item) => JSON.stringify(parseStored(game, text) ?? text);
const isUsual = (item: Item) => essenceOf(item) === essenceOf({ ...item, text: '' });

export const SETTINGS: Part<Item> = {
  title: { ja: 'チームとルール', en: 'Teams and rules' },

  async gather() {
    const items = gameNames().map((game) => ({ game, text: storedTeam(game).peek() }));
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
      const stored = storedTeam(item.game);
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
            ja: `${ja}：ここのチームをそのままにしました。バックアップのチームを使うには、「うちのチーム」のメニューで「すべて標準に戻す」を選んでから、もう一度復元してください。`,
            en: `${en}: the team here stays. To have the backup’s, choose Reset all in Our team’s menu, and restore again.`,
          },
        });
      }
    }
  },
};
