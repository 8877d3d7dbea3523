import { Download, Printer } from 'lucide-preact';
import { lang, nameOf, t } from '../../../base/i18n';
import { percent } from '../../../base/i18n/figures';
import { Button, download, Notice } from '../../../base/ui';
import { changesIn } from '../../../shared/settings';
import { Checks } from './Checks';
import { Contender } from './Contender';
import { type Comparer, csvOf, type Report } from './comparer';
import { Numbers } from './Numbers';
import { MEASURING_SEEDS } from './trial';
import { VerdictView } from './VerdictView';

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
        <VerdictView report={report} />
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
