import { core } from '../../../base/core';
import { databaseOf } from '../../../screens/tournament/database';
import { type Form, formIn, formOf } from '../../../screens/tournament/form';
import { checkKept, JOURNAL_VERSION, Journal, type Kept } from '../../../screens/tournament/journal';
import { typedLog } from '../../../screens/tournament/typed';
import { insist, whole } from '../faults';
import { gameNames, type Part, titleOfGame } from '../part';

/** The text of one game's CSV file. */
type Sheet = { game: string; text: string };

const playersIn = ({ text }: Sheet) => core.readPlayers(new TextEncoder().encode(text));

function sheetOf({ game, text }: Record<string, unknown>): Sheet {
  insist(typeof game === 'string' && typeof text === 'string');
  return { game, text };
}

export const PLAYERS: Part<Sheet> = {
  title: { ja: 'プレイヤー', en: 'Players' },
  count: (sheet) => playersIn(sheet).players.length,

  async gather(miss) {
    const sheets: Sheet[] = [];
    for (const game of gameNames()) {
      const database = databaseOf(game);
      const text = await database.load(miss);
      if (database.content.peek().players.length > 0) sheets.push({ game, text });
    }
    return sheets;
  },

  check(item) {
    const sheet = sheetOf(item);
    playersIn(sheet);
    return sheet;
  },

  async merge(sheets, tally) {
    for (const sheet of sheets) {
      const { added, present, differing } = await databaseOf(sheet.game).merge(playersIn(sheet));
      tally.added += added;
      tally.present += present;
      if (differing === 0) continue;
      const { ja, en } = titleOfGame(sheet.game);
      const text = {
        ja: `${ja}：${differing} 人はレーティングが違うので、ここでの値をそのままにしました。`,
        en: `${en}: players with another rating here keep it (${differing}).`,
      };
      tally.leaveOut({ text, file: { content: sheet.text, stem: 'players', extension: 'csv' } }, differing);
    }
  },
};

export const TYPED_LOGS: Part<Sheet & { isAside?: boolean }> = {
  title: { ja: '入力中の記録', en: 'Typed logs' },
  check: (item) => ({ ...sheetOf(item), isAside: item.isAside === true }),

  async gather() {
    return gameNames()
      .flatMap((game) => [
        { game, text: typedLog(game).value },
        ...typedLog(game).aside.value.map(({ text }) => ({ game, text, isAside: true })),
      ])
      .filter(({ text }) => text.trim());
  },

  async merge(sheets, tally) {
    for (const { game, text, isAside } of sheets) {
      const typed = typedLog(game);
      const { ja, en } = titleOfGame(game);
      if (typed.holds(text)) {
        tally.present += 1;
      } else if (isAside) {
        typed.setAside(text);
        tally.added += 1;
      } else if (!typed.value.trim()) {
        typed.value = text;
        tally.added += 1;
      } else {
        tally.leaveOut({
          text: {
            ja: `${ja}：ここでは別の記録を入力中です。`,
            en: `${en}: another log is being typed here.`,
          },
          file: { content: `\ufeff${text}`, stem: 'games', extension: 'csv' },
        });
      }
    }
  },
};

export const SETUPS: Part<{ game: string; form: Partial<Form> }> = {
  title: { ja: '大会の設定', en: 'Tournament setups' },

  async gather() {
    return gameNames()
      .map((game) => ({ game, form: formOf(game).changed() }))
      .filter(({ form }) => Object.keys(form).length > 0);
  },

  check({ game, form: stored }) {
    const form = formIn(Object(stored));
    insist(typeof game === 'string' && Object.keys(form).length === Object.keys(Object(stored)).length);
    return { game, form };
  },

  async merge(items, tally) {
    for (const { game, form } of items) {
      const found = formOf(game).fill(form);
      const { ja, en } = titleOfGame(game);
      if (found === 'added') tally.added += 1;
      else if (found === 'same') tally.present += 1;
      else
        tally.leaveOut({
          text: {
            ja: `${ja}：ここでの大会の設定をそのままにしました。`,
            en: `${en}: the tournament setup here stays.`,
          },
        });
    }
  },
};

export const TOURNAMENTS: Part<{ game: string; kept: Kept }> = {
  title: { ja: '大会', en: 'Tournaments' },

  async gather(miss) {
    const items = [];
    for (const game of gameNames()) {
      const kept = await new Journal(game).read(miss);
      if (kept) items.push({ game, kept: { ...kept, version: JOURNAL_VERSION } });
    }
    return items;
  },

  check({ game, kept }) {
    insist(typeof game === 'string');
    return { game, kept: whole(checkKept(kept)) };
  },

  async merge(items, tally) {
    for (const { game, kept } of items) {
      const found = await new Journal(game).fill(kept);
      const { ja, en } = titleOfGame(game);
      if (found === 'empty') tally.added += 1;
      else if (found === 'same') tally.present += 1;
      else
        tally.leaveOut({
          text: {
            ja: `${ja}：ここには別の大会があるので、そのままにしました。`,
            en: `${en}: another tournament is here, and stays.`,
          },
        });
    }
  },
};
