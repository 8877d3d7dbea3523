import type * as Blockly from 'blockly/core';
import { TYPES } from './types';

/** Too far for a loose block to look joined. */
const GAP = 32;

/**
 * Joins a block that is tapped on a shelf, rather than dragged, to the strategy. Blockly would
 * leave it loose and unused, on top of the other blocks where the screen is small.
 */
export function joinOnTap(
  workspace: Blockly.WorkspaceSvg,
  signal: AbortSignal,
  onPlaced: (block: Blockly.BlockSvg) => void,
) {
  function onRelease({ target }: PointerEvent) {
    if (workspace.isDragging() || !(target instanceof Element) || !target.closest('.blocklyFlyout')) return;
    const before = new Set(workspace.getTopBlocks(false));
    // Blockly makes the block later in this same event.
    setTimeout(() => {
      const made = !signal.aborted && workspace.getTopBlocks(false).find((block) => !before.has(block));
      if (!made) return;
      if (!join(workspace, made)) putBelowAll(workspace, made);
      onPlaced(made);
    });
  }
  workspace.getInjectionDiv().addEventListener('pointerup', onRelease, { signal, capture: true });
}

/** Puts `block` into the strategy's first empty place that takes it, which for an action may be the end. */
function join(workspace: Blockly.WorkspaceSvg, block: Blockly.BlockSvg): boolean {
  const [hat] = workspace.getBlocksByType(TYPES.hat);
  const plug = block.outputConnection ?? block.previousConnection;
  if (!hat || !plug) return false;
  const inputs = hat
    .getDescendants(true)
    .filter((each) => each.isEnabled() && !each.getInheritedDisabled())
    .flatMap(({ inputList }) => inputList.map(({ connection }) => connection));
  const gap = [...inputs, hat.lastConnectionInStack(false)].find(
    (socket) =>
      socket && !socket.isConnected() && workspace.connectionChecker.canConnect(socket, plug, false),
  );
  return gap?.connect(plug) ?? false;
}

function putBelowAll(workspace: Blockly.WorkspaceSvg, block: Blockly.BlockSvg) {
  const others = workspace.getTopBlocks(false).filter((each) => each !== block);
  const boxes = others.map((each) => each.getBoundingRectangle());
  const [left, bottom] = [Math.min(...boxes.map((it) => it.left)), Math.max(...boxes.map((it) => it.bottom))];
  const { x, y } = block.getRelativeToSurfaceXY();
  block.moveBy(left - x, bottom + GAP - y);
}
