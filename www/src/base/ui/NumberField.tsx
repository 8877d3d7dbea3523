import type { ComponentProps } from 'preact';
import { useId } from 'preact/hooks';
import { type Text, t } from '../i18n';
import { NumberInput } from './NumberInput';

type Props = { label: Text; class: string } & ComponentProps<typeof NumberInput>;

/** A number with its label, laid out by its screen's `class`. */
export function NumberField({ label, class: look, ...input }: Props) {
  const id = useId();
  return (
    <div class={look}>
      <label for={id}>{t(label)}</label>
      <NumberInput id={id} {...input} />
    </div>
  );
}

/** The same for a whole number that a signal holds. */
export function CountField({ of, ...field }: Omit<Props, 'value' | 'onCommit'> & { of: { value: number } }) {
  const commit = (value: number) => {
    of.value = value;
  };
  return <NumberField {...field} integer value={of.value} onCommit={commit} />;
}
