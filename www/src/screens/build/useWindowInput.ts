import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isComposing } from '../../base/ui/TextInput';
import { openDialogs } from '../../base/ui/toast';

type Handlers = {
  open: (file: Blob) => void;
  travel: (way: 'undo' | 'redo') => void;
  /** The text for the clipboard, if there is anything to copy. */
  copy: (cut: boolean) => string | undefined;
  paste: (text: string) => void;
};

/** Whether the event belongs to a text field, which has an undo and a paste of its own. */
function isTyping({ target }: Event): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/** Undo keys, the clipboard and drop, anywhere in the window. Tells whether a file is being held over it. */
export function useWindowInput(active: boolean, handlers: Handlers): boolean {
  const [hovering, setHovering] = useState(false);
  const latest = useRef(handlers);
  latest.current = handlers;

  useLayoutEffect(() => {
    if (!active) return;
    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ) => window.addEventListener(type, listener, { signal: listening.signal });
    const behindDialog = () => openDialogs.peek().length > 0;

    on('keydown', (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      const key = event.key.toLowerCase();
      if ((key !== 'z' && key !== 'y') || isTyping(event) || isComposing(event) || behindDialog()) return;
      event.preventDefault();
      latest.current.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    });
    for (const type of ['copy', 'cut'] as const) {
      on(type, (event) => {
        if (isTyping(event) || behindDialog()) return;
        const text = latest.current.copy(type === 'cut');
        if (text === undefined) return;
        event.clipboardData?.setData('text/plain', text);
        event.preventDefault();
      });
    }
    on('paste', (event) => {
      if (isTyping(event) || behindDialog()) return;
      const text = event.clipboardData?.getData('text/plain').trim();
      const file = event.clipboardData?.files[0];
      if (file) latest.current.open(file);
      else if (text) latest.current.paste(text);
    });
    on('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Left alone, the browser would show the file in place of the app.
      event.preventDefault();
      setHovering(!behindDialog());
    });
    on('dragleave', (event) => event.relatedTarget === null && setHovering(false));
    on('drop', (event) => {
      setHovering(false);
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      if (!behindDialog()) for (const file of files) latest.current.open(file);
    });
    return () => listening.abort();
  }, [active]);

  return active && hovering;
}
