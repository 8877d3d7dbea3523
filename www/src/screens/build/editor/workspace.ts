import * as Blockly from 'blockly/core';
import * as en from 'blockly/msg/en';
import * as ja from 'blockly/msg/ja';
import type { Catalogue, Lang } from '../../../base/core';
import { defineBlocks } from './definitions';
import './editor.css';
import './menus.css';
import './toolbox.css';
import { words } from '../../../shared/blocks/words';
import { fitMenusAndKeys } from './menus';
import { MEDIA, theme } from './theme';
import { toolbox } from './toolbox';
import { TYPES } from './types';

const NARROW_PX = 600;

/**
 * How large blocks are drawn, and how many full-width characters fit in a row of one, or of a
 * shelf's help. Blockly measures a label unscaled, and takes one wider than the window for two lines.
 */
export function sizesFor(host: HTMLElement) {
  return host.clientWidth < NARROW_PX
    ? { scale: 0.66, rowWidth: 24, helpWidth: 19, margin: 8 }
    : { scale: 0.85, rowWidth: 48, helpWidth: 27, margin: 20 };
}

/** Lower than zelos draws them, so that a whole preset fits a laptop's screen. */
const LOW_BLOCKS = {
  MIN_BLOCK_HEIGHT: 40,
  BOTTOM_ROW_AFTER_STATEMENT_MIN_HEIGHT: 14,
};

/** Fills `host` with an empty workspace and a game's shelves. */
export function injectWorkspace(host: HTMLElement, catalogue: Catalogue, lang: Lang): Blockly.WorkspaceSvg {
  Blockly.setLocale({ ja, en }[lang] as unknown as Record<string, string>);
  // Blockly's Japanese says 重複, “a duplication”.
  Blockly.Msg.DUPLICATE_BLOCK = words.duplicate[lang];
  Blockly.Msg.HELP = words.explain[lang];
  const { scale, rowWidth, helpWidth } = sizesFor(host);
  defineBlocks(catalogue, lang, rowWidth);
  fitMenusAndKeys();
  Blockly.Scrollbar.scrollbarThickness = 12;
  // A finger that holds a block trembles by more than Blockly's 5 px.
  Blockly.config.dragRadius = 10;
  const workspace = Blockly.inject(host, {
    renderer: 'zelos',
    rendererOverrides: LOW_BLOCKS,
    theme: theme(catalogue, getComputedStyle(host).fontFamily),
    toolbox: toolbox(catalogue, lang, helpWidth),
    media: MEDIA,
    sounds: false,
    trashcan: false,
    collapse: false,
    comments: true,
    disable: true,
    maxInstances: { [TYPES.hat]: 1 },
    modalInputs: false,
    grid: { spacing: 28, length: 2 },
    move: { scrollbars: true, drag: true, wheel: true },
    zoom: {
      wheel: true,
      pinch: true,
      startScale: scale,
      minScale: 0.3,
      maxScale: 1.8,
      scaleSpeed: 1.15,
    },
  });
  workspace.MAX_UNDO = 0;
  return workspace;
}
