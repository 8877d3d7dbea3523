import { ArrowRight, Check, CopyPlus } from 'lucide-preact';
import type { SearchFindings, SearchRequest } from '../../../base/core';
import { t } from '../../../base/i18n';
import { percent, signed, tenths } from '../../../base/i18n/figures';
import { Button, Notice } from '../../../base/ui';
import { seedsInWords } from '../../../shared/trees/Record';
import { applyTuning, byBlock, canApply, keepTuning } from './tuning';

type Props = { request: SearchRequest; findings: Extract<SearchFindings, { search: 'tune' }> };

/** What tuning would change. Nothing is changed until the user says so. */
export function Review({ request: { subject }, findings }: Props) {
  const { strategy, improved, changes, before, after, difference } = findings;
  if (!subject) return null;
  if (!improved) {
    return (
      <Notice>
        {t({
          ja: `数を変えても、いまの勝率 ${percent(before.mean)} よりはっきり良くはなりませんでした。試合の数を増やすか、ブロックの並びを見直してください。`,
          en: `No other numbers were clearly better than the present ${percent(before.mean)}. Try more matches, or look again at the order of the blocks.`,
        })}
      </Notice>
    );
  }
  const rows = [
    { label: { ja: '平均の勝率', en: 'Mean win rate' }, rates: [before.mean, after.mean] },
    { label: { ja: 'いちばん苦手な相手', en: 'Worst case' }, rates: [before.minimum, after.minimum] },
  ];
  const applies = canApply(subject);
  const change = `${signed(difference.change)} ± ${tenths(difference.standard_error)}`;
  return (
    <section class="card stack">
      <h3>{t({ ja: '変更の提案', en: 'The proposed change' })}</h3>
      <dl class="trees-figures">
        {rows.map(({ label, rates }) => (
          <div key={label.en}>
            <dt>{t(label)}</dt>
            <dd>{rates.map(percent).join(' → ')}</dd>
          </div>
        ))}
        <div>
          <dt>{t({ ja: '平均の差（ポイント）', en: 'Change of the mean, in points' })}</dt>
          <dd>{change}</dd>
        </div>
      </dl>
      <p class="muted">{seedsInWords(findings.seeds)}</p>
      <ul class="trees-changes">
        {byBlock(changes).map(({ path, before, after }) => (
          <li key={path}>
            <del>{t(before)}</del>
            <ArrowRight size={16} role="img" aria-label={t({ ja: 'から', en: 'becomes' })} />
            <ins>{t(after)}</ins>
          </li>
        ))}
      </ul>
      <div class="row">
        {applies && (
          <Button variant="primary" icon={Check} once onClick={() => applyTuning(strategy)}>
            {t({ ja: '編集中の作戦に取り入れる', en: 'Apply to the open strategy' })}
          </Button>
        )}
        <Button
          variant={applies ? 'plain' : 'primary'}
          icon={CopyPlus}
          once
          onClick={() => keepTuning(subject, strategy)}
        >
          {t({ ja: '別の作戦として開く', en: 'Open as another strategy' })}
        </Button>
      </div>
    </section>
  );
}
