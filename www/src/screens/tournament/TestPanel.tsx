import type { Sprt } from '../../base/core';
import { type Text, t } from '../../base/i18n';
import { grouped, percent } from '../../base/i18n/figures';
import { Notice } from '../../base/ui';
import { namesIn } from './games';
import { IntervalBar, Panel } from './Panel';
import type { TournamentRun } from './run';

/** Where a sequential test stands, in words first. */
export function TestPanel({ run }: { run: TournamentRun }) {
  const [{ test }, { format }] = [run.report.value, run.request];
  if (!test || format.kind !== 'sprt') return null;
  const { llr, bounds, accepted, gap } = test.status;
  const [low, high] = bounds;
  const within = Math.min(Math.max(llr, low), high);
  const figures: [Text, string][] = [
    [
      { ja: 'レーティングの差', en: 'Elo gap' },
      `${gap.elo > 0 ? '+' : ''}${gap.elo.toFixed(1)} ± ${gap.error.toFixed(1)}`,
    ],
    [{ ja: '1 人目が強い見込み', en: 'Likelihood of superiority' }, percent(gap.superiority)],
    [{ ja: '対数尤度比', en: 'Log-likelihood ratio' }, llr.toFixed(2)],
    [{ ja: 'ペアの数（0〜2 点）', en: 'Pairs (0 to 2 points)' }, test.pairs.map(grouped).join(' · ')],
    [{ ja: 'そのうち内容の違うペア', en: 'Pairs that differ' }, grouped(test.distinct)],
  ];
  return (
    <Panel title={{ ja: '検定', en: 'Sequential test' }}>
      <Notice tone={accepted === 'H1' ? 'success' : 'info'}>{t(verdict(run, format.test))}</Notice>
      <div class="tournament-gauge muted numeric">
        <span>
          {t({ ja: '強くない', en: 'No gain' })} {low.toFixed(2)}
        </span>
        <IntervalBar
          value={within}
          interval={[Math.min(0, within), Math.max(0, within)]}
          low={low}
          high={high}
        />
        <span>
          {t({ ja: '強い', en: 'A gain' })} {high.toFixed(2)}
        </span>
      </div>
      <dl class="tournament-figures">
        {figures.map(([label, value]) => (
          <div key={label.en}>
            <dt class="muted">{t(label)}</dt>
            <dd class="numeric">{value}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

function verdict(run: TournamentRun, { elo0, elo1 }: Sprt): Text {
  const [first, second] = namesIn(run.ratings);
  const { test, over } = run.report.value;
  if (test?.status.accepted === 'H1') {
    return {
      ja: `合格です。「${first}」の「${second}」に対する差は ${elo0} 点を超えると言えます（H1 を採択）。`,
      en: `Passed: “${first}” leads “${second}” by more than ${elo0} points (H1 accepted).`,
    };
  }
  if (test?.status.accepted === 'H0') {
    return {
      ja: `不合格です。「${first}」の「${second}」に対する差は ${elo1} 点に届きません（H0 を採択）。`,
      en: `Failed: “${first}” does not lead “${second}” by ${elo1} points (H0 accepted).`,
    };
  }
  if (test?.repeating) {
    return {
      ja: `この 2 つは同じ試合を繰り返すばかりなので、検定では決められません。内容の違うペアは ${grouped(test.distinct)} 組だけでした。`,
      en: `These two keep playing the same games, so a test cannot decide. Pairs that differed: ${grouped(test.distinct)}.`,
    };
  }
  return over
    ? { ja: '上限まで試合をしても決まりませんでした。', en: 'The limit was reached without a verdict.' }
    : {
        ja: 'まだ決まっていません。下の点がどちらかの端に着くと止まります。',
        en: 'No verdict yet. It stops when the dot below reaches either end.',
      };
}
