import { useId } from 'preact/hooks';
import type { RatingMethod } from '../../base/core';
import { type Text, t } from '../../base/i18n';
import { Check } from '../../base/ui/Checklist';
import { NumberField } from '../../base/ui/NumberField';
import type { Field } from './form';
import { SYSTEMS } from './words';

const MAX_K = 400;

type SelectProps<Key extends string> = {
  label: Text;
  options: Record<Key, { name: Text }>;
  value: Key;
  onChange: (key: Key) => void;
};

export function SelectField<Key extends string>({ label, options, value, onChange }: SelectProps<Key>) {
  const id = useId();
  return (
    <div class="tournament-field tournament-wide">
      <label for={id}>{t(label)}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Key)}>
        {(Object.keys(options) as Key[]).map((key) => (
          <option key={key} value={key}>
            {t(options[key].name)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The rating system, and those of its options that it has. */
export function MethodFields({ method, onChange }: { method: Field<RatingMethod>; onChange?: () => void }) {
  const { system, k, draws } = method.value;
  function change(part: Partial<RatingMethod>) {
    method.value = { ...method.value, ...part };
    onChange?.();
  }
  return (
    <>
      <div class="tournament-fields">
        <SelectField
          label={{ ja: 'レーティングの方式', en: 'Rating system' }}
          options={SYSTEMS}
          value={system}
          onChange={(system) => change({ system })}
        />
        {(system === 'elo' || system === 'stepped') && (
          <NumberField
            class="tournament-field"
            label={{ ja: 'K', en: 'K' }}
            value={k}
            min={1}
            max={MAX_K}
            integer
            onCommit={(k) => change({ k })}
          />
        )}
      </div>
      {system !== 'stepped' && (
        <Check
          label={t({ ja: '引き分けでは点を動かさない', en: 'A draw moves nothing' })}
          checked={draws === 'ignore'}
          onChange={(on) => change({ draws: on ? 'ignore' : 'count' })}
        />
      )}
    </>
  );
}

/** A handler that stores its argument in `target`. */
export function into<Value>(target: Field<Value>): (value: Value) => void {
  return (value) => {
    target.value = value;
  };
}
