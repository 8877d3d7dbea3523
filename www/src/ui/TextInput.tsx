import { useState } from 'preact/hooks';

type Props = {
  value: string;
  /** Called on Enter and on leaving the field, if the text changed. */
  onCommit: (text: string) => void;
  /** Called after Enter, Escape or leaving the field, changed or not. */
  onDone?: () => void;
  id?: string;
  class?: string;
  placeholder?: string;
  maxLength?: number;
  inputMode?: 'decimal' | 'numeric';
  'aria-label'?: string;
  'aria-invalid'?: boolean;
  'aria-describedby'?: string;
};

/** Whether a key belongs to the input method. Safari ends composition first, and says so by 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** A line of text. Escape drops the edit, and the Enter that confirms Japanese input commits nothing. */
export function TextInput({ value, onCommit, onDone, ...rest }: Props) {
  const [draft, setDraft] = useState<string | null>(null);

  function finish(input: HTMLInputElement, keep: boolean) {
    const text = input.value;
    // The blur that may follow must find nothing left to commit.
    input.value = value;
    setDraft(null);
    if (keep && text !== value) onCommit(text);
    onDone?.();
  }

  return (
    <input
      type="text"
      autocomplete="off"
      {...rest}
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onBlur={(event) => finish(event.currentTarget, true)}
      onKeyDown={(event) => {
        if (isComposing(event)) return;
        if (event.key === 'Enter' || (event.key === 'Escape' && (draft !== null || onDone))) {
          event.preventDefault();
          finish(event.currentTarget, event.key === 'Enter');
        }
      }}
    />
  );
}
