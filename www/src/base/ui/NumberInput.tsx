import { useId, useState } from 'preact/hooks';
import { t } from '../i18n';
import { parseNumber, type Range } from './numbers';
import { TextInput } from './TextInput';

type Props = Range & {
  value: number;
  onCommit: (value: number) => void;
  id?: string;
  unit?: string;
  'aria-label'?: string;
};

/** A number within a range. Anything else stays in the field, with what to type in its place. */
export function NumberInput({ value, onCommit, min, max, integer, unit, ...rest }: Props) {
  const [refused, setRefused] = useState<{ text: string; instead: number } | null>(null);
  const wrong = refused?.instead === value ? refused.text : undefined;
  const hint = useId();
  const [least, most] = [min, max].map((end) => end.toLocaleString('en', { maximumFractionDigits: 20 }));
  return (
    <span class="number-input">
      <TextInput
        {...rest}
        inputMode={min < 0 ? undefined : integer ? 'numeric' : 'decimal'}
        value={wrong ?? String(value)}
        aria-invalid={wrong !== undefined}
        aria-describedby={wrong === undefined ? undefined : hint}
        onCommit={(text) => {
          const parsed = parseNumber(text, { min, max, integer });
          setRefused(parsed === undefined ? { text, instead: value } : null);
          if (parsed !== undefined) onCommit(parsed);
        }}
      />
      {unit && <span class="muted">{unit}</span>}
      {wrong !== undefined && (
        <span id={hint} class="number-input-hint" role="alert">
          {t({
            ja: `${least}〜${most} の${integer ? '整数' : '数'}を入れてください`,
            en: `Enter a ${integer ? 'whole ' : ''}number from ${least} to ${most}`,
          })}
        </span>
      )}
    </span>
  );
}
