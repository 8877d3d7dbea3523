import { useId, useState } from 'preact/hooks';
import { reasonOf } from '../../base/core/problems';
import { t } from '../../base/i18n';
import { TextInput } from '../../base/ui';

type Props = {
  value: string;
  /** May throw what to write instead, which then stands under the field. */
  onCommit: (text: string) => void;
  id?: string;
  placeholder?: string;
  'aria-label'?: string;
};

/** A field for a measurement. Text that is refused stays in it. */
export function TypedInput({ value, onCommit, ...rest }: Props) {
  const [refused, setRefused] = useState<{ text: string; instead: string; thrown: unknown } | null>(null);
  const wrong = refused?.instead === value ? refused : null;
  const hint = useId();

  function commit(text: string) {
    try {
      onCommit(text);
      setRefused(null);
    } catch (thrown) {
      setRefused({ text, instead: value, thrown });
    }
  }

  return (
    <>
      <TextInput
        {...rest}
        maxLength={200}
        value={wrong?.text ?? value}
        aria-invalid={wrong !== null}
        aria-describedby={wrong ? hint : undefined}
        onCommit={commit}
      />
      {wrong && (
        <span id={hint} class="team-hint" role="alert">
          {t(reasonOf(wrong.thrown))}
        </span>
      )}
    </>
  );
}
