import { isComposing } from '../../../base/ui/TextInput';

const inComment = ({ target }: Event) => target instanceof HTMLTextAreaElement;

/** Fits the comments under `host` to saving at every keystroke, and to Japanese input. */
export function fitComments(host: HTMLElement, signal: AbortSignal) {
  const options = { signal, capture: true };
  // Blockly reads a comment only on `change`, which the browser fires when the focus leaves.
  const read = (event: Event) => inComment(event) && event.target?.dispatchEvent(new Event('change'));
  host.addEventListener('input', read, options);
  // It would take the Escape that cancels a conversion for the end of the comment.
  const shield = (event: KeyboardEvent) => inComment(event) && isComposing(event) && event.stopPropagation();
  host.addEventListener('keydown', shield, options);
}
