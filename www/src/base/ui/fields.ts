/**
 * Whether every field around `control` holds what it shows, so that an action may use them. If one
 * is refused, the user is taken to it. `data-fields` narrows the part of the screen that counts.
 */
export function fieldsAreReady(control: HTMLElement): boolean {
  const around = control.closest('[data-fields], dialog, .shell-screen') ?? document.body;
  const typing = document.activeElement;
  // Safari leaves the focus in a field when a button is tapped, so its text is not yet committed.
  if (typing instanceof HTMLInputElement && typing.type === 'text' && around.contains(typing)) {
    typing.blur();
    setTimeout(() => control.click());
    return false;
  }
  const refused = around.querySelector<HTMLElement>('input[aria-invalid="true"]');
  refused?.closest('details')?.setAttribute('open', '');
  refused?.focus();
  return !refused;
}
