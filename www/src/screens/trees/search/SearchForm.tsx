import { Sparkles } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { nameOf, t } from '../../../base/i18n';
import { Button } from '../../../base/ui';
import { Check } from '../../../base/ui/Checklist';
import { Confirm } from '../../../base/ui/Confirm';
import { CountField } from '../../../base/ui/NumberField';
import { catalogue } from '../../../shared/game';
import { chosenStrategy } from '../../../shared/library/choice';
import { StrategyPicker } from '../../../shared/library/StrategyPicker';
import { DraftsLeftOut, OpponentPicker } from '../../../shared/opponents/OpponentPicker';
import { changesIn, ownSettings, rememberSettings, SettingsButton } from '../../../shared/settings';
import { type Form, hasRivals } from './form';
import type { SearchState } from './state';

export const GOALS = {
  mean: { ja: '平均の勝率', en: 'The mean' },
  worst: { ja: 'いちばん苦手な相手', en: 'The worst case' },
};

/** What to search for. */
export function SearchForm({ state: { form, searcher } }: { state: SearchState }) {
  const { purpose } = form;
  const tunes = purpose === 'tune';
  const meetsMany = tunes || purpose === 'search';
  const label = t(
    tunes ? { ja: '調整する作戦', en: 'Strategy to tune' } : { ja: '勝ちたい相手', en: 'Strategy to beat' },
  );
  const strategy = chosenStrategy(form.strategy.value);
  const changes = changesIn(ownSettings.value);
  const again = searcher.snapshot.value !== null;
  const [replacing, setReplacing] = useState(false);
  const start = () => void searcher.start(form.request());
  return (
    <fieldset class="card trees-form">
      <legend class="visually-hidden">{t({ ja: '探索の設定', en: 'Settings of the search' })}</legend>
      {(tunes || purpose === 'beat') && (
        <div class="trees-field trees-wide">
          <span aria-hidden>{label}</span>
          <StrategyPicker
            label={label}
            value={form.strategy.value}
            onChange={(choice) => {
              form.strategy.value = choice;
            }}
          />
        </div>
      )}
      {meetsMany && hasRivals(catalogue.value.game) && (
        <Check
          label={t({ ja: 'ライバルを相手にする', en: 'Against the rivals' })}
          checked={form.meetsRivals.value}
          onChange={(on) => {
            form.meetsRivals.value = on;
          }}
        />
      )}
      {meetsMany && !form.meetsRivals.value && (
        <OpponentPicker of={form.opponents} class="trees-field trees-wide" />
      )}
      {meetsMany && (
        <label class="trees-field trees-goal">
          <span>{t({ ja: '上げたいもの', en: 'Raise' })}</span>
          <select
            value={form.goal.value}
            onChange={({ currentTarget }) => {
              form.goal.value = currentTarget.value === 'worst' ? 'worst' : 'mean';
            }}
          >
            {Object.entries(GOALS).map(([goal, words]) => (
              <option key={goal} value={goal}>
                {t(words)}
              </option>
            ))}
          </select>
        </label>
      )}
      {purpose === 'coevolve' && (
        <CountField
          class="trees-field"
          label={{ ja: '世代の数（0 は自動）', en: 'Generations (0: auto)' }}
          of={form.generations}
          min={0}
          max={50}
        />
      )}
      {!tunes && (
        <CountField
          class="trees-field"
          label={{ ja: 'ブロック数の上限', en: 'Most blocks' }}
          of={form.maxBlocks}
          min={2}
          max={100}
        />
      )}
      <CountField
        class="trees-field"
        label={{ ja: '試合の数', en: 'Matches' }}
        of={form.matches}
        min={1}
        max={1_000_000_000}
      />
      <CountField
        class="trees-field"
        label={{ ja: 'シード', en: 'Seed' }}
        of={form.seed}
        min={0}
        max={Number.MAX_SAFE_INTEGER}
      />
      <div class="row">
        <SettingsButton
          value={ownSettings.value}
          onChange={rememberSettings}
          strategies={tunes ? { red: strategy } : purpose === 'beat' ? { blue: strategy } : {}}
        />
        <Button
          variant={again ? 'plain' : 'primary'}
          icon={Sparkles}
          // Not `disabled`, which would drop the keyboard's focus.
          aria-disabled={searcher.running.value}
          usesFields
          onClick={() => searcher.running.peek() || (again ? setReplacing(true) : start())}
        >
          {t(again ? { ja: '新しく探す', en: 'Search anew' } : { ja: '探す', en: 'Search' })}
        </Button>
      </div>
      {changes.length > 0 && <p class="muted">{changes.join(' · ')}</p>}
      {meetsMany && <SlowNote form={form} />}
      {meetsMany && <DraftsLeftOut of={form.opponents} />}
      {replacing && (
        <Confirm
          title={t({ ja: 'いまの探索を置き換えますか', en: 'Replace this search?' })}
          action={t({ ja: '置き換える', en: 'Replace' })}
          onConfirm={start}
          onClose={() => setReplacing(false)}
        >
          {t({
            ja: '新しく探すと、このページの探索と結果は消えます。残したい作戦は、先にブロックで開くか、書き出してください。',
            en: 'A new search deletes the one on this page, with its results. To keep a strategy that it found, first open it as blocks or export it.',
          })}
        </Confirm>
      )}
    </fieldset>
  );
}

function SlowNote({ form }: { form: Form }) {
  const names = form.slow.value.map((file) => nameOf(file)).join(t({ ja: '、', en: ', ' }));
  const note = {
    ja: `考える時間が長いので除く相手: ${names}。入れるには「自分で選ぶ」を使います。`,
    en: `Left out because they think long: ${names}. “My choice” can take them in.`,
  };
  return names ? <p class="muted">{t(note)}</p> : null;
}
