import { lang, t } from '../../base/i18n';
import { presets } from '../../shared/game';
import { sizeOf, versionLabel } from '../../shared/library/labels';
import { StrategyPicker } from '../../shared/library/StrategyPicker';

import type { Baseline } from './baseline';

/** What to compare the subject with. */
export function BaselinePicker({ baseline }: { baseline: Baseline }) {
  const choice = baseline.choice.value;
  const isOther = choice.from !== 'nothing' && choice.from !== 'earlier';
  function pick(value: string) {
    const [first] = presets.peek();
    if (value === 'nothing') baseline.pick({ from: 'nothing' });
    else if (value !== 'other') baseline.pick({ from: 'earlier', updated: Number(value) });
    else baseline.pick(first ? { from: 'preset', id: first.id } : { from: 'open' });
  }
  return (
    <div class="evaluate-baseline">
      <select
        aria-label={t({ ja: '何と比べるか', en: 'What to compare with' })}
        value={choice.from === 'earlier' ? String(choice.updated) : isOther ? 'other' : choice.from}
        onChange={(event) => pick(event.currentTarget.value)}
      >
        <option value="nothing">{t({ ja: '比べない', en: 'No comparison' })}</option>
        <option value="other">{t({ ja: 'ほかの作戦と比べる', en: 'With another strategy' })}</option>

        {baseline.versions.value.map((version, _, versions) => {
          const { updated, file } = version;
          const about = `${versionLabel(version, versions, lang.value)} · ${t(sizeOf(file))}`;
          return (
            <option key={updated} value={String(updated)}>
              {t({ ja: `以前の版と比べる（${about}）`, en: `With an earlier version (${about})` })}
            </option>
          );
        })}
      </select>

      {isOther && (
        <StrategyPicker
          label={t({ ja: '比べる作戦', en: 'Strategy to compare with' })}
          value={choice}
          onChange={(other) => baseline.pick(other)}
        />
      )}
    </div>
  );
}
