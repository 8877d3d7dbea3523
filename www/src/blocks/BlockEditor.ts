import * as Blockly from 'blockly/core';
import * as en from 'blockly/msg/en';
import * as ja from 'blockly/msg/ja';
import type { Catalogue, Lang, Problem, StrategyFile } from '../core';
import { defineBlocks } from './definitions';
import { sameJson } from './draft';
import './editor.css';
import { type Desk, loadStrategy } from './load';
import { fitMenusAndKeys, sharePasteKey } from './menus';
import { blockAt, type Paths, saveStrategy } from './save';
import { MEDIA, theme } from './theme';
import { toolbox } from './toolbox';

/** Edits that share a `gesture` are one step to undo. */
export type OnEdit = (file: StrategyFile, gesture: string | undefined) => void;

const MARGIN = 20;
const NARROW = 600;
const SCALE = { wide: 0.85, narrow: 0.7, least: 0.3, most: 1.8 };

/** Blockly's editor for one game in one language. It is shown files and reports edited files. */
export class BlockEditor {
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly desk: Desk;
  private readonly resizes: ResizeObserver;
  private readonly listening = new AbortController();
  private file: StrategyFile | undefined;
  private paths: Paths = new Map();
  private marked = new Set<Blockly.BlockSvg>();
  private gesture: string | undefined;
  private reportDue = false;

  constructor(
    private readonly host: HTMLElement,
    catalogue: Catalogue,
    private readonly lang: Lang,
    private readonly onEdit: OnEdit,
  ) {
    Blockly.setLocale({ ja, en }[lang] as unknown as Record<string, string>);
    defineBlocks(catalogue, lang);
    fitMenusAndKeys();
    Blockly.Scrollbar.scrollbarThickness = 12;
    this.workspace = Blockly.inject(host, {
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
        startScale: this.usualScale(),
        minScale: SCALE.least,
        maxScale: SCALE.most,
        scaleSpeed: 1.15,
      },
    });
    this.workspace.MAX_UNDO = 0;
    this.desk = { workspace: this.workspace, catalogue };
    this.workspace.addChangeListener((event) => this.hear(event));
    this.resizes = new ResizeObserver(() => host.clientWidth > 0 && Blockly.svgResize(this.workspace));
    this.resizes.observe(host);
    sharePasteKey(host, this.listening.signal);
  }

  /** Shows `file`. The blocks are rebuilt only if they differ from those shown. */
  show(file: StrategyFile) {
    const shown = this.file;
    this.file = file;
    if (shown === file || (shown && sameJson([shown.blocks, shown.editor], [file.blocks, file.editor])))
      return;

    const focusedPath = this.focusedPath();
    const hadFocus = this.host.contains(document.activeElement);
    this.workspace.cancelCurrentGesture();
    this.workspace.hideChaff();
    if (hadFocus) Blockly.getFocusManager().focusNode(this.workspace);
    Blockly.Events.disable();
    Blockly.utils.dom.startTextWidthCache();
    this.workspace.setResizesEnabled(false);
    try {
      this.workspace.clear();
      loadStrategy(this.desk, file);
      Blockly.renderManagement.triggerQueuedRenders();
    } finally {
      this.workspace.setResizesEnabled(true);
      Blockly.utils.dom.stopTextWidthCache();
      Blockly.Events.enable();
    }
    this.paths = saveStrategy(this.desk, file).paths;
    if (hadFocus && focusedPath) this.focus(focusedPath);
  }

  /** Whether a block is being moved, by pointer or by keys. */
  get dragging(): boolean {
    return this.workspace.isDragging();
  }

  /** Ends any typing in a block and reports it now, where Blockly would a frame later. */
  settle() {
    this.workspace.hideChaff();
    this.report();
  }

  /** Gives each block that has problems a ⚠ that lists them. */
  mark(problems: readonly Problem[]) {
    const byBlock = new Map<Blockly.BlockSvg, Problem[]>();
    for (const problem of problems) {
      const block = this.blockAt(problem.path);
      if (block) byBlock.set(block, [...(byBlock.get(block) ?? []), problem]);
    }
    for (const block of new Set([...this.marked, ...byBlock.keys()])) {
      if (block.isDeadOrDying()) continue;
      const own = byBlock.get(block) ?? [];
      block.setWarningText(own.map(({ message }) => message[this.lang]).join('\n') || null);
      block.getSvgRoot().classList.toggle(
        'has-error',
        own.some(({ severity }) => severity === 'error'),
      );
    }
    this.marked = new Set(byBlock.keys());
  }

  /** Brings the block at `path` into view and selects it. */
  reveal(path: string) {
    const block = this.blockAt(path);
    if (!block) return;
    this.workspace.hideChaff();
    const { top, left } = block.getBoundingRectangleWithoutChildren();
    const view = this.workspace.getMetricsManager().getViewMetrics(true);
    const inSight =
      top > view.top &&
      top + 60 < view.top + view.height &&
      left > view.left &&
      left + 120 < view.left + view.width;
    if (!inSight) this.scrollTo(left - 40, top - view.height / 3);
    this.focus(path);
  }

  zoom(steps: number) {
    this.workspace.zoomCenter(steps);
  }

  /** Goes back to the usual size, with the hat at the top left. */
  home() {
    const hat = this.blockAt('blocks')?.getRelativeToSurfaceXY();
    this.workspace.setScale(this.usualScale());
    if (hat) this.scrollTo(hat.x, hat.y);
  }

  dispose() {
    this.settle();
    this.resizes.disconnect();
    this.listening.abort();
    this.file = undefined;
    this.workspace.dispose();
    this.host.replaceChildren();
  }

  private hear(event: Blockly.Events.Abstract) {
    const dropped = event instanceof Blockly.Events.BlockDrag && !event.isStart;
    if ((event.isUiEvent && !dropped) || event instanceof Blockly.Events.BlockFieldIntermediateChange) return;
    const typing = event instanceof Blockly.Events.BlockChange && event.element === 'comment';
    this.gesture = typing ? `comment ${event.blockId}` : event.group || this.gesture;
    if (this.reportDue) return;
    // One gesture fires many events in a row.
    this.reportDue = true;
    queueMicrotask(() => {
      this.reportDue = false;
      this.report();
    });
  }

  private report() {
    if (!this.file || this.dragging) return;
    const { file, paths } = saveStrategy(this.desk, this.file);
    const gesture = this.gesture;
    this.gesture = undefined;
    this.paths = paths;
    if (sameJson(file, this.file)) return;
    this.file = file;
    this.onEdit(file, gesture);
  }

  private blockAt(path: string) {
    return blockAt(this.paths, path) as Blockly.BlockSvg | undefined;
  }

  private focus(path: string) {
    const block = this.blockAt(path);
    if (block) Blockly.getFocusManager().focusNode(block);
  }

  private focusedPath(): string | undefined {
    const focused = Blockly.getFocusManager().getFocusedNode();
    const block = focused instanceof Blockly.Field ? focused.getSourceBlock() : focused;
    return [...this.paths].find(([, each]) => each === block)?.[0];
  }

  private scrollTo(x: number, y: number) {
    const { scale } = this.workspace;
    this.workspace.scroll(MARGIN - x * scale, MARGIN - y * scale);
  }

  private usualScale() {
    return this.host.clientWidth < NARROW ? SCALE.narrow : SCALE.wide;
  }
}
