import { nameOf, type Text, t } from '../../../base/i18n';
import { tenths } from '../../../base/i18n/figures';
import type { Report } from './comparer';
import { type Verdict, verdictOf } from './verdict';

/** Which robot is better, and how sure that is. */
export function VerdictView({ report }: { report: Report }) {
  const difference = report.bout.results.candidates[1]?.difference;
  if (!difference) return null;
  const verdict = verdictOf(difference, report.margins);
  const gap = `${tenths(difference.change)} ± ${tenths(difference.standard_error)}`;
  const [headline, reason] = inWords(verdict, report);
  return (
    <div class="compare-verdict" data-verdict={verdict.is} role="status">
      <strong>{t(headline)}</strong>
      <p class="numeric">
        {t({
          ja: `勝率の差は ${gap} ポイント（± は試合の運による標準誤差）。`,
          en: `The win rates are ${gap} points apart (± is the standard error from the luck of the matches). `,
        })}
        {t(reason)}
      </p>
    </div>
  );
}

function inWords(verdict: Verdict, { trial, margins }: Report): [headline: Text, reason: Text] {
  if (verdict.is === 'level') {
    return [
      { ja: '差があるとは言えない', en: 'Too close to tell' },
      { ja: 'この差は運だけでも出ます。', en: 'Luck alone could make this gap.' },
    ];
  }
  const behind = verdict.leader === 0 ? 1 : 0;
  const [leader, other] = [nameOf(trial.robots[verdict.leader]), nameOf(trial.robots[behind])];
  const room = Math.round(margins[behind] * 100);
  const hope = {
    ja: `もっと良い作戦があれば「${other}」は ${room} ポイントほど伸びるかもしれ`,
    en: `A better strategy might gain “${other}” about ${room} points`,
  };
  if (verdict.is === 'clear') {
    return [
      { ja: `「${leader}」のほうが強い`, en: `“${leader}” is better` },
      {
        ja: `${hope.ja}ませんが、差はそれより大きいです。`,
        en: `${hope.en}, and the gap is wider than that.`,
      },
    ];
  }
  return [
    { ja: `「${leader}」が上ですが、まだ決められません`, en: `“${leader}” is ahead, but it is not settled` },
    {
      ja: `${hope.ja}ず、逆転もありえます。決定木をもっと探すか、作りやすさで選んでください。`,
      en: `${hope.en}, which could turn it round. Search for more trees, or choose the one that is easier to build.`,
    },
  ];
}
