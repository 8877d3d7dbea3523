import * as Blockly from 'blockly/core';
import { href, navigate } from '../../../base/router';
import { TYPES } from './types';

const STAND_INS: string[] = [TYPES.unknown, TYPES.fold];

/** Fits Blockly's menus and keys, which all workspaces share, to what a strategy can hold. */
export function fitMenusAndKeys() {
  const menus = Blockly.ContextMenuRegistry.registry;
  if (!menus.getItem('undoWorkspace')) return;

  // The app takes these keys: its undo covers more than blocks, and its clipboard is the system's.
  for (const key of ['undo', 'redo', 'copy', 'cut', 'paste'])
    Blockly.ShortcutRegistry.registry.unregister(key);
  for (const id of ['undoWorkspace', 'redoWorkspace', 'blockInline', 'blockHelp']) menus.unregister(id);

  // It asks in Blockly's own dialog, and miscounts; starting from nothing does the same.
  menus.unregister('workspaceDelete');

  // Blockly would count a comparison's two sides as blocks: “Delete 4 Blocks” for one `if`.
  const deletion = menus.getItem('blockDelete');
  if (deletion && !deletion.separator) deletion.displayText = () => Blockly.Msg.DELETE_BLOCK ?? '';

  // A file has no place for a comment on a condition, or for a disabled one.
  for (const id of ['blockComment', 'blockDisable']) {
    const item = menus.getItem(id);
    if (!item || item.separator) continue;
    const offered = item.preconditionFn;
    item.preconditionFn = (scope, event) =>
      scope.block?.previousConnection && !STAND_INS.includes(scope.block.type)
        ? offered(scope, event)
        : 'hidden';
  }

  // A finger cannot hover for a tooltip.
  menus.register({
    id: 'blockExplain',
    scopeType: Blockly.ContextMenuRegistry.ScopeType.BLOCK,
    weight: 100,
    displayText: () => Blockly.Msg.HELP ?? '',
    preconditionFn: ({ block }) => (block && !STAND_INS.includes(block.type) ? 'enabled' : 'hidden'),
    callback: ({ block }) => block && navigate(href('help', helpFor(block))),
  });

  // Blockly's own tooltips break lines only at spaces, which Japanese lacks.
  Blockly.Tooltip.setCustomTooltip((tooltip, element) => {
    tooltip.textContent = Blockly.Tooltip.getTooltipOfObject(element);
  });
}

/** The topic of the help that explains a block, and the place in it. */
function helpFor(block: Blockly.Block): string[] {
  if (block.type === TYPES.hat) return ['priority'];
  if (block.type === TYPES.branch) return ['priority', 'if'];
  if ([TYPES.times, TYPES.inOrder, TYPES.ever].some((type) => type === block.type))
    return ['priority', 'memory'];
  return block.previousConnection ? ['blocks', JSON.parse(block.data ?? '{}').do ?? ''] : ['quantities'];
}
