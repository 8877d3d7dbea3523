import { Download, Printer } from 'lucide-preact';
import { percent, tenths } from '../../evaluate/figures';
import { lang, nameOf, t } from '../../i18n';
import { changesIn } from '../../settings';
import { Button, download, Notice } from '../../ui';
import { Checks } from './Checks';
import { Contender } from './Contender';
import { type Comparer, csvOf, type Report } from './comparer';
import { Numbers } from './Numbers';
import { MEASURING_SEEDS } from './trial';
import { verdictOf } from './verdict';

/** Where both win this much, the opponents are too weak to tell them apart. */
const CEILING = 0.95;

/** What a comparison found. It prints as a handout. */
export function ReportView({ report, comparer }: { report: Report; comparer: Comparer }) {
  const { trial, bout, pool } = report;
  const title = trial.robots.map((robot) => nameOf(robot)).join(t({ ja: ' と ', en: ' or ' }));
  const [met, seeds] = [trial.opponents.length, MEASURING_SEEDS.end];
  const conditions = [
    t({ ja: `相手 ${met} 作戦 × ${seeds} シード`, en: `${met} opponents × ${seeds} seeds` }),
    t({ ja: `作戦は ${pool.length} 個から選択`, en: `each picked from ${pool.length} strategies` }),
    ...changesIn(trial.settings),
  ];
  return (
    <>
      <section class="card stack compare-report">
        <div class="row robots-heading">
          <div>
            <h3>{title}</h3>
            <p class="muted">{conditions.join(' · ')}</p>
          </div>
          <div class="row compare-screen-only">
            <Button icon={Printer} onClick={() => print()}>
              {t({ ja: '印刷・PDF', en: 'Print or PDF' })}
            </Button>
            <Button icon={Download} onClick={() => download(csvOf(report, lang.peek()), title, 'csv')}>
              {t({ ja: 'CSV に書き出す', en: 'Export CSV' })}
            </Button>
          </div>
        </div>
        <Verdict report={report} />
        {bout.results.candidates.every(({ mean }) => (mean ?? 0) >= CEILING) && (
          <Notice>
            {t({
              ja: `どちらも ${percent(CEILING)} 以上勝つので、この相手では差が出にくくなっています。相手の機体を強いものにして比べてみましょう。`,
              en: `Both win ${percent(CEILING)} or more, which leaves little room for a gap. Try a stronger robot for the opponents.`,
            })}
          </Notice>
        )}
        <div class="compare-columns">
          <Contender report={report} place={0} />
          <Contender report={report} place={1} />
        </div>
      </section>
      <div class="compare-columns compare-details">
        <Checks report={report} comparer={comparer} />
        <Numbers robots={trial.robots} />
      </div>
    </>
  );
}

function Verdict({ report: { trial, bout, margin } }: { report: Report }) {
  const difference = bout.results.candidates[1]?.difference;
  if (!difference) return null;
  const verdict = verdictOf(difference, margin);
  const [gap, room] = [`${tenths(difference.change)} ± ${tenths(difference.standard_error)}`, tenths(margin)];
  const name = verdict.is === 'level' ? '' : nameOf(trial.robots[verdict.leader]);
  const luck =
    trial.searchMatches > 0
      ? {
          ja: `探索のたびに勝率は最大 ${room} ポイント動き`,
          en: `One search differed from another by up to ${room} points`,
        }
      : {
          ja: `作戦しだいで勝率は ${room} ポイントほど動き`,
          en: `Another strategy can move a robot by about ${room} points`,
        };
  const [headline, reason] = {
    clear: [
      { ja: `「${name}」のほうが強い`, en: `“${name}” is better` },
      { ja: `${luck.ja}ますが、差はそれより大きいです。`, en: `${luck.en}, and the gap is wider than that.` },
    ],
    slight: [
      { ja: `「${name}」が上ですが、まだ決められません`, en: `“${name}” is ahead, but it is not settled` },
      {
        ja: `${luck.ja}、逆転もありえます。決定木をもっと探すか、作りやすさで選んでください。`,
        en: `${luck.en}, which could turn it round. Search for more trees, or choose the one that is easier to build.`,
      },
    ],
    level: [
      { ja: '差があるとは言えない', en: 'Too close to tell' },
      { ja: 'この差は運だけでも出ます。', en: 'Luck alone could make this gap.' },
    ],
  }[verdict.is];
  return (
    <div class="compare-verdict" data-verdict={verdict.is} role="status">
      <strong>{headline && t(headline)}</strong>
      <p class="numeric">
        {t({
          ja: `勝率の差は ${gap} ポイント（± は試合の運による標準誤差）。`,
          en: `The win rates are ${gap} points apart (± is the standard error from the luck of the matches). `,
        })}
        {reason && t(reason)}
      </p>
    </div>
  );
}
