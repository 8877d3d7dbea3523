import { useComputed } from '@preact/signals';
import { t } from '../../base/i18n';
import { SideMark } from '../../base/ui/SideMark';
import { INDEX, type Shown, SIDES, type Viewer } from './viewer';

type Props = { viewer: Viewer; shown: Shown };

/** A number with a real minus sign. */
export function signed(points: number): string {
  return String(points).replace('-', '−');
}

/** The score and the clock now, and how the match ends. */
export function Scoreboard({ viewer, shown: { summary } }: Props) {
  const moment = viewer.moment.value;
  if (!moment) return null;
  const [red, blue] = SIDES.map((side) => (
    <div key={side} class={`match-points match-${side}`}>
      <SideMark side={side} />
      <strong class="numeric">{signed(moment.score[INDEX[side]])}</strong>
    </div>
  ));
  return (
    <section
      class="match-scoreboard"
      data-wide={summary.outcome.score.some((points) => points >= 1000)}
      aria-label={t({ ja: '得点', en: 'Score' })}
    >
      {red}
      <div class="match-clock numeric" role="timer">
        {moment.clock}
      </div>
      {blue}
      <p
        class={`match-result match-${summary.outcome.winner ?? 'draw'}`}
        data-over={moment.over}
        role="status"
      >
        <b>{t({ ja: '結果', en: 'Result' })}</b>
        <span>{t(summary.result)}</span>
      </p>
    </section>
  );
}

/** What the score is made of. Games with nothing to add up have none. */
export function Breakdown({ viewer }: Pick<Props, 'viewer'>) {
  // Its points seldom change, and the frames between redraw nothing.
  void useComputed(() => JSON.stringify(viewer.moment.value?.breakdown)).value;
  const rows = viewer.moment.peek()?.breakdown ?? [];
  if (rows.length === 0) return null;
  return (
    <table class="match-breakdown numeric">
      <caption class="visually-hidden">{t({ ja: '得点の内訳', en: 'Score breakdown' })}</caption>
      <thead class="visually-hidden">
        <tr>
          <th scope="col">{t({ ja: '赤', en: 'Red' })}</th>
          <th scope="col">{t({ ja: '項目', en: 'For' })}</th>
          <th scope="col">{t({ ja: '青', en: 'Blue' })}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ mark, label, points: [red, blue] }) => (
          <tr key={mark}>
            <td class={red === 0 ? undefined : 'match-red'}>{signed(red)}</td>
            <th scope="row">
              <b>{mark}</b> {t(label)}
            </th>
            <td class={blue === 0 ? undefined : 'match-blue'}>{signed(blue)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
