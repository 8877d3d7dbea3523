import { Sparkles } from 'lucide-preact';
import { nameOf, type Text, t } from '../../../base/i18n';
import { Button } from '../../../base/ui';
import { CountField } from '../../../base/ui/NumberField';
import { StrategyPicker } from '../../../shared/library/StrategyPicker';
import { DraftsLeftOut, OpponentPicker } from '../../../shared/opponents/OpponentPicker';
import type { Searcher } from '../../../shared/search/searcher';
import { TeamLine } from '../../../shared/team/TeamLine';
import type { Form } from './form';

const WAYS = {
  improve: { ja: '作戦をもとに探す', en: 'Improve a strategy' },
  fresh: { ja: '新しく探す', en: 'Find a new one' },
  tune: { ja: '数だけ調整する', en: 'Tune only its numbers' },
};

const GOALS = {
  mean: { ja: '平均の勝率', en: 'The mean' },
  worst: { ja: 'いちばん苦手な相手', en: 'The worst case' },
};

/** What to search for. */
export function SearchForm({
  form,
  searcher,
  onStart,
}: {
  form: Form;
  searcher: Searcher;
  onStart: () => void;
}) {
  const [way, kind, { matches, maxBlocks }] = [form.way.value, form.kind.value, form.limits];
  const meetsOthers = way !== 'coevolve';
  const meetsRivals = meetsOthers && form.opponents.rivals.value !== undefined;
  const label = t({ ja: 'もとの作戦', en: 'Strategy to start from' });
  const again = searcher.snapshot.value !== null;
  return (
    <fieldset class="card trees-form">
      <legend class="visually-hidden">{t({ ja: '探索の設定', en: 'Settings of the search' })}</legend>
      <TeamLine rivals={meetsRivals} eachWay={kind === 'advise'} />
      {meetsOthers && <Select label={{ ja: '探し方', en: 'How' }} options={WAYS} of={form.way} />}
      {(way === 'improve' || way === 'tune') && (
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
      {meetsOthers && <OpponentPicker of={form.opponents} class="trees-field trees-wide" />}
      <Button
        variant={again ? 'plain' : 'primary'}
        icon={Sparkles}
        // Not `disabled`, which would drop the keyboard's focus.
        aria-disabled={searcher.running.value}
        usesFields
        onClick={() => searcher.running.peek() || onStart()}
      >
        {t(again ? { ja: '探し直す', en: 'Search anew' } : { ja: '探す', en: 'Search' })}
      </Button>
      <details>
        <summary>{t({ ja: 'くわしい設定', en: 'More settings' })}</summary>
        <div class="trees-form">
          {meetsOthers && !meetsRivals && (
            <Select label={{ ja: '上げたいもの', en: 'Raise' }} options={GOALS} of={form.goal} />
          )}
          {!meetsOthers && (
            <CountField
              class="trees-field"
              label={{ ja: '世代の数（0 は自動）', en: 'Generations (0: auto)' }}
              of={form.generations}
              min={0}
              max={50}
            />
          )}
          {way !== 'tune' && (
            <CountField
              class="trees-field"
              label={{ ja: 'ブロック数の上限', en: 'Most blocks' }}
              of={maxBlocks}
              min={2}
              max={100}
            />
          )}
          <CountField
            class="trees-field"
            label={{ ja: '試合の数', en: 'Matches' }}
            of={matches}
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
        </div>
      </details>
      {meetsOthers && <SlowNote form={form} />}
      {meetsOthers && <DraftsLeftOut of={form.opponents} />}
    </fieldset>
  );
}

function Select({
  label,
  options,
  of,
}: {
  label: Text;
  options: Record<string, Text>;
  of: { value: string };
}) {
  return (
    <label class="trees-field trees-goal">
      <span>{t(label)}</span>
      <select
        value={of.value}
        onChange={({ currentTarget }) => {
          of.value = currentTarget.value;
        }}
      >
        {Object.entries(options).map(([value, words]) => (
          <option key={value} value={value}>
            {t(words)}
          </option>
        ))}
      </select>
    </label>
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
