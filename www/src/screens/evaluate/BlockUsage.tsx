import type { BlockUse } from '../../base/core';
import { t } from '../../base/i18n';
import { BlocksView } from '../../shared/blocks/BlocksView';
import type { EvaluationRun } from '../../shared/evaluation/run';

/** How often each block was chosen, drawn on the blocks. */
export function BlockUsage({ run }: { run: EvaluationRun }) {
  const strategy = run.request.candidates[0]?.strategy;
  const uses = run.results.value.candidates[0]?.blocks ?? [];
  const idle = uses.find(({ path }) => path === null);
  const most = Math.max(1, ...uses.map(({ path, count }) => (path === null ? 0 : count)));
  const gauges = uses.flatMap((use) =>
    use.path === null ? [] : [{ path: use.path, fill: use.count / most, label: inWords(use) }],
  );
  const title = t({ ja: 'どのブロックが使われた？', en: 'Which blocks were used?' });
  return (
    <section class="card evaluate-card evaluate-usage" aria-label={title}>
      <header>
        <h2>{title}</h2>
      </header>
      <p class="muted">
        {t({
          ja: '1 試合のうちに選ばれた回数の平均です（数えるのは 1,000 シードまで）。一度も選ばれないブロックは、この相手との試合では結果に関わっていません。',
          en: 'How often each was chosen in an average match, over at most 1,000 seeds. A block that is never chosen does nothing against these opponents.',
        })}
      </p>
      {strategy && <BlocksView strategy={strategy} gauges={gauges} />}
      {idle && idle.count > 0 && (
        <p class="muted numeric">
          {t({ ja: '実行できるブロックがなかった判断: ', en: 'Decisions at which no block was doable: ' })}
          {inWords(idle)}
        </p>
      )}
    </section>
  );
}

function inWords({ count, per_match }: BlockUse): string {
  if (count === 0) return t({ ja: '一度も選ばれず', en: 'never chosen' });
  if (per_match >= 0.1) return t({ ja: `${per_match.toFixed(1)} 回`, en: `${per_match.toFixed(1)} times` });
  const matches = Math.round(1 / per_match);
  return t({ ja: `${matches} 試合に 1 回`, en: `once in ${matches} matches` });
}
