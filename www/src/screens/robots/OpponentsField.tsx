import type { Signal } from '@preact/signals';
import { t } from '../../base/i18n';
import { OPPONENTS, type Opponents, strategiesIn } from './question';

export function OpponentsField({ choice }: { choice: Signal<Opponents> }) {
  return (
    <label>
      <span>{t({ ja: '相手', en: 'Opponents' })}</span>
      <select
        value={choice.value}
        onChange={({ currentTarget }) => {
          choice.value = currentTarget.value as Opponents;
        }}
      >
        {Object.entries(OPPONENTS).map(([group, words]) => {
          const count = strategiesIn(group as Opponents).length;
          return (
            <option key={group} value={group} disabled={count === 0}>
              {group === 'top8' ? t(words) : `${t(words)} (${count})`}
            </option>
          );
        })}
      </select>
    </label>
  );
}
