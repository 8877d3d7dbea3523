import * as Blockly from 'blockly/core';
import * as en from 'blockly/msg/en';
import * as ja from 'blockly/msg/ja';
import type { Catalogue, Lang } from '../core';
import { defineBlocks } from './definitions';
import './editor.css';
import { fitMenusAndKeys } from './menus';
import { MEDIA, theme } from './theme';
import { toolbox } from './toolbox';

const NARROW = 600;
const SCALE = { wide: 0.85, narrow: 0.7, least: 0.3, most: 1.8 };

export function usualScale(host: HTMLElement): number {
  return host.clientWidth < NARROW ? SCALE.narrow : SCALE.wide;
}

/** Fills `host` with an empty workspace and a game's shelves. */
export function injectWorkspace(host: HTMLElement, catalogue: Catalogue, lang: Lang): Blockly.WorkspaceSvg {
  Blockly.setLocale({ ja, en }[lang] as unknown as Record<string, string>);
  defineBlocks(catalogue, lang);
  fitMenusAndKeys();
  Blockly.Scrollbar.scrollbarThickness = 12;
  const workspace = Blockly.inject(host, {
    renderer: 'zelos',
    theme: theme(catalogue, getComputedStyle(host).fontFamily),
    toolbox: toolbox(catalogue, lang),
    media: MEDIA,
    sounds: false,
    trashcan: false,
    collapse: false,
    comments: true,
    disable: true,
    modalInputs: false,
    grid: { spacing: 28, length: 2 },
    move: { scrollbars: true, drag: true, wheel: true },
    zoom: {
      wheel: true,
      pinch: true,
      startScale: usualScale(host),
      minScale: SCALE.least,
      maxScale: SCALE.most,
      scaleSpeed: 1.15,
    },
  });
  workspace.MAX_UNDO = 0;
  return workspace;
}
