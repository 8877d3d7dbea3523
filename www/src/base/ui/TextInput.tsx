import { untracked } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { onLeaving } from './leaving';

type Props = {
  value: string;
  /** Called if the text changed: on Enter, and when the field, its screen or the page is left. */
  onCommit: (text: string) => void;
  /** Called after Enter, Escape or leaving the field, changed or not. */
  onDone?: () => void;
  /** Commits at every keystroke, for text that is said to be saved. Escape commits the old text. */
  live?: boolean;
  id?: string;
  class?: string;
  placeholder?: string;
  maxLength?: number;
  inputMode?: 'decimal' | 'numeric';
  'aria-label'?: string;
  'aria-invalid'?: boolean;
  'aria-describedby'?: string;
};

/** Text that is being typed, with the means to keep it and to drop it. */
type Edit = { keep?: () => void; drop?: () => void };

/** Whether a key belongs to the input method. Safari ends composition first, and says so by 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** A line of text. Escape drops the edit, and keys that belong to Japanese input end nothing. */
export function TextInput({ value, onCommit, onDone, live, ...rest }: Props) {
  const [draft, setDraft] = useState<string | null>(null);
  const edit = useRef<Edit | null>(null);
  const latest = useRef({ value, onCommit });
  latest.current = { value, onCommit };

  function commit(text: string) {
    if (text !== latest.current.value) latest.current.onCommit(text);
  }

  function type(text: string) {
    setDraft(text);
    if (live) {
      edit.current ??= { drop: () => onCommit(value) };
      onCommit(text);
    } else {
      edit.current = { keep: () => commit(text) };
    }
  }

  function end(how: keyof Edit) {
    const ended = edit.current;
    edit.current = null;
    setDraft(null);
    ended?.[how]?.();
  }

  useLayoutEffect(() => {
    // Unmounting happens during a render, which must not come to depend on what a commit reads.
    const keep = () => untracked(() => end('keep'));
    const stop = onLeaving(keep);
    return () => {
      stop();
      keep();
    };
  }, []);

  function finish(how: keyof Edit) {
    end(how);
    onDone?.();
  }

  return (
    <input
      type="text"
      autocomplete="off"
      {...rest}
      value={draft ?? value}
      onInput={(event) => type(event.currentTarget.value)}
      onBlur={() => finish('keep')}
      onKeyDown={(event) => {
        if (isComposing(event)) return;
        if (event.key === 'Enter' || (event.key === 'Escape' && (edit.current || onDone))) {
          event.preventDefault();
          finish(event.key === 'Enter' ? 'keep' : 'drop');
        }
      }}
    />
  );
}
