import * as Blockly from 'blockly/core';

/** Longer than a finger rests before it scrolls, and well short of Blockly's 750 ms for the menu. */
const HOLD_MS = 350;

/** A finger that is on a block and has not yet shown what it wants. */
type Press = { start: PointerEvent; block: Blockly.BlockSvg; lifting: ReturnType<typeof setTimeout> };

/**
 * Has a finger scroll, unless it first holds a block or pulls one sideways off a shelf. Blocks fill
 * a phone's screen, so most scrolls begin on one. Blockly drags whatever is selected when the finger
 * leaves its drag radius, and scrolls if nothing is; these listeners run before its own.
 */
export function holdToDrag(workspace: Blockly.WorkspaceSvg, signal: AbortSignal) {
  let press: Press | undefined;

  function forget() {
    clearTimeout(press?.lifting);
    press?.block.getSvgRoot().classList.remove('is-lifted');
    press = undefined;
  }

  function letGo() {
    if (press && !press.block.isDeadOrDying()) Blockly.getFocusManager().focusNode(press.block.workspace);
    forget();
  }

  function onDown(start: PointerEvent) {
    if (start.pointerType === 'mouse') return;
    if (!start.isPrimary) return letGo();
    forget();
    const { target } = start;
    if (!(target instanceof Element) || !workspace.getInjectionDiv().contains(target)) return;
    const id = target.closest('.blocklyBlock:not(.blocklyShadow)')?.getAttribute('data-id') ?? '';
    const block = workspace.getBlockById(id) ?? workspace.getFlyout()?.getWorkspace().getBlockById(id);
    if (!block) return;
    const lifting = setTimeout(() => block.getSvgRoot().classList.add('is-lifted'), HOLD_MS);
    press = { start, block, lifting };
  }

  function onMove(event: PointerEvent) {
    if (press?.start.pointerId !== event.pointerId) return;
    const { start, block } = press;
    const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    const radius = block.isInFlyout ? Blockly.config.flyoutDragRadius : Blockly.config.dragRadius;
    if (Math.hypot(across, down) <= radius) return;
    const held = event.timeStamp - start.timeStamp >= HOLD_MS;
    const pulledOut = block.isInFlyout && Math.abs(across) > Math.abs(down);
    if (held || pulledOut) forget();
    else letGo();
  }

  function onUp(event: PointerEvent) {
    onMove(event);
    forget();
  }

  /** The system took the touch. Its event says 0, 0, where Blockly would drop the block on the shelves. */
  function onCancel() {
    forget();
    workspace.cancelCurrentGesture();
  }

  const options = { signal, capture: true };
  window.addEventListener('pointerdown', onDown, options);
  window.addEventListener('pointermove', onMove, options);
  window.addEventListener('pointerup', onUp, options);
  window.addEventListener('pointercancel', onCancel, options);
}
