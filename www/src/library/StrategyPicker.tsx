import { nameOf } from '../i18n';
import { presets } from '../shell/game';
import type { StrategyChoice } from './choice';

type Props = { label: string; value: StrategyChoice; onChange: (choice: StrategyChoice) => void };

export function StrategyPicker({ label, value, onChange }: Props) {
  return (
    <select
      aria-label={label}
      value={'id' in value ? value.id : ''}
      onChange={(event) => onChange({ from: 'preset', id: event.currentTarget.value })}
    >
      {presets.value.map(({ id, file }) => (
        <option key={id} value={id}>
          {nameOf(file)}
        </option>
      ))}
    </select>
  );
}
