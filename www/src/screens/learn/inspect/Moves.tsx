import { Star } from 'lucide-preact';
import type { Diagram, Inspection, MoveView } from '../../../base/core';
import { t } from '../../../base/i18n';
import { glance, moveName, percent, signed } from './figures';

/** A bar from the middle: to the right for a value above 0, to the left for one below. */
export function SignedBar({ share }: { share: number }) {
  const [left, width] = [50 + 50 * Math.min(0, share), 50 * Math.abs(share)];
  return (
    <span class="learn-signed" data-ahead={share > 0} aria-hidden>
      <i style={{ left: `${left}%`, width: `${width}%` }} />
    </span>
  );
}

/** What the model thinks of each move: at a glance, and after its search. */
export function Moves({
  diagram,
  inspection: { moves, basis },
}: {
  diagram: Diagram;
  inspection: Inspection;
}) {
  const has = (key: keyof MoveView) => moves.some((move) => move[key] !== undefined);
  const rows = [
    {
      shown: has('leaning'),
      title: basis ? { ja: '第一感', en: 'Hunch' } : { ja: '選ぶ確率', en: 'Chance' },
      about: basis
        ? { ja: '読む前の候補', en: 'before searching' }
        : { ja: 'くじの当たりやすさ', en: 'in its lottery' },
      cell: ({ leaning = 0 }: MoveView) => (
        <>
          {percent(leaning)}
          <span class="learn-leaning" aria-hidden>
            <i style={{ width: percent(leaning / Math.max(...moves.map((it) => it.leaning ?? 0))) }} />
          </span>
        </>
      ),
    },
    {
      shown: has('value'),
      title: { ja: '打った後の形勢', en: 'Value after it' },
      about: { ja: '−1 が負け、+1 が勝ち', en: '−1 lost, +1 won' },
      cell: ({ value = 0 }: MoveView) => (
        <>
          {signed(value, 2)}
          <SignedBar share={value} />
        </>
      ),
    },
    {
      shown: has('thought'),
      title: { ja: '読んだ結果', en: 'After searching' },
      about: basis ?? { ja: '', en: '' },
      cell: (move: MoveView) => (
        <b title={move.words && t(move.words)}>{move.thought ? glance(move) : '–'}</b>
      ),
    },
  ];
  const favourite = t({ ja: 'モデルの一押し', en: 'The model’s favourite' });
  return (
    <table class="learn-moves numeric">
      <thead>
        <tr>
          <td />
          {moves.map(({ cell, chosen }) => (
            <th key={cell} scope="col" data-chosen={chosen || undefined}>
              {chosen && <Star size={12} role="img" aria-label={favourite} />}
              {moveName(diagram, cell)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows
          .filter(({ shown }) => shown)
          .map(({ title, about, cell }) => (
            <tr key={title.en}>
              <th scope="row">
                {t(title)} <span class="muted">{t(about)}</span>
              </th>
              {moves.map((move) => (
                <td key={move.cell} data-chosen={move.chosen || undefined}>
                  {cell(move)}
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}
