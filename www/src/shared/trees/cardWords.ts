import type { Card, CardLine } from '../../base/core';
import { t } from '../../base/i18n';

type Row = { when: string; action: string; isForWeeds: boolean };

/** All that a card says, for the page and the picture alike. */
export function wordsOf({ opening, cases, endgame, ending, coverage }: Card) {
  const rows = (lines: CardLine[]) =>
    lines.map(
      ({ signs, action, is_for_weeds }): Row => ({
        when:
          signs.map((sign) => t(sign)).join(t({ ja: ' ＋ ', en: ' + ' })) ||
          t({ ja: 'ほかのとき', en: 'otherwise' }),
        action: t(action),
        isForWeeds: is_for_weeds,
      }),
    );
  const [left, last] = endgame ?? [];
  const share = Math.floor(100 * coverage);
  return {
    opening: t({ ja: '序盤', en: 'Opening' }),
    steps: opening.map(({ text, done_ms, varies }) => ({
      text: t(text) + (varies ? t({ ja: '（目安。表に従う）', en: ' (usually; follow the list)' }) : ''),
      time: t({ ja: `${Math.round(done_ms / 1000)} 秒まで`, en: `by ${Math.round(done_ms / 1000)} s` }),
    })),
    how: t({
      ja: 'そのあとは、動作が 1 つ終わるたび、様子が変わるたびに表を上から見て、すべて当てはまる最初の行をします。',
      en: 'Then, after each action and whenever something changes, read the list from the top and follow the first line in which everything is true.',
    }),
    lists: [
      { title: t({ ja: 'こうなったら', en: 'If this happens' }), rows: rows(cases) },
      {
        title: t(
          last
            ? {
                ja: `終盤: 残り ${left} 秒を切ったら、この表`,
                en: `Endgame: with under ${left} s left, this list instead`,
              }
            : { ja: '終盤', en: 'Endgame' },
        ),
        rows: rows(last ?? []),
      },
    ],
    ending: (last ? '' : t({ ja: '最後まで同じ表です。', en: 'Keep to the same list. ' })) + t(ending),
    coverage: t({
      ja: `ライバルとの試合で、作戦の判断の ${share}% がこのカードにあります。`,
      en: `The card has ${share}% of the plan’s choices against our rivals.`,
    }),
  };
}
