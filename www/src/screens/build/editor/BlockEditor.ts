import * as Blockly from 'blockly/core';
import type { Catalogue, Lang, Problem, Proposal, StrategyFile } from '../../../base/core';
import { sameJson } from '../../../base/json';
import { onLeaving } from '../../../base/ui/leaving';
import type { Piece } from '../../../shared/blocks/layout';
import { fitComments } from './comments';
import { type GameWorkspace, loadLoose, loadStrategy, unfold } from './load';
import { ModelField } from './ModelField';
import { ProblemMarks } from './ProblemMarks';
import { blockAt, type Paths, savePiece, saveStrategy } from './save';
import { joinOnTap } from './tapToJoin';
import { toolbox } from './toolbox';
import { holdToDrag } from './touch';
import { TYPES } from './types';
import { injectWorkspace, sizesFor } from './workspace';

/** Who keeps what is edited. */
type Keeper = {
  /** Edits that share a `gesture` are one step to undo. Throws if the file cannot be kept. */
  edit: (file: StrategyFile, gesture: string | undefined) => void;
  /** True while the blocks on the screen are not those of the kept file. */
  stranded: { value: boolean };
};

/** How far a pasted block stands from one that is already in its place. */
const CASCADE = 24;

/** Blockly's editor for one game in one language. It is shown files and reports edited files. */
export class BlockEditor {
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly target: GameWorkspace;
  private readonly resizes: ResizeObserver;
  private readonly listening = new AbortController();
  private file: StrategyFile | undefined;
  private paths: Paths = new Map();
  private readonly marks: ProblemMarks;
  /** The folds that the user opened, which stay open through undo. */
  private readonly unfolded = new Set<string>();
  private gesture: string | undefined;
  private reportDue = false;
  /** The file that comes back when the preview ends. Meanwhile `file` is unset, so nothing is saved. */
  private behindPreview: StrategyFile | undefined;

  constructor(
    private readonly host: HTMLElement,
    catalogue: Catalogue,
    private readonly lang: Lang,
    private readonly keeper: Keeper,
  ) {
    this.workspace = injectWorkspace(host, catalogue, lang);
    this.marks = new ProblemMarks(lang);
    this.target = { workspace: this.workspace, catalogue };
    this.workspace.addChangeListener((event) => this.hear(event));
    this.resizes = new ResizeObserver(() => host.clientWidth > 0 && Blockly.svgResize(this.workspace));
    this.resizes.observe(host);
    // Blockly's events wait for a frame, which a hidden page does not get.
    this.listening.signal.onabort = onLeaving(() => this.report());
    for (const type of ['pointerdown', 'keydown'])
      host.addEventListener(type, () => this.preview(null), { capture: true, signal: this.listening.signal });
    fitComments(host, this.listening.signal);
    holdToDrag(this.workspace, this.listening.signal);
    joinOnTap(this.workspace, this.listening.signal, (block) => {
      Blockly.renderManagement.triggerQueuedRenders();
      this.report();
      this.bringIntoView(block);
      Blockly.getFocusManager().focusNode(block);
    });
  }

  /** Shows another strategy, from its top. */
  open(file: StrategyFile) {
    this.unfolded.clear();
    this.rebuild(file);
    this.home();
  }

  /** Shows the same strategy as it is now. The blocks are rebuilt only if they differ. */
  show(file: StrategyFile) {
    const shown = this.file;
    const same =
      shown === file || (shown && sameJson([shown.blocks, shown.editor], [file.blocks, file.editor]));
    if (same) this.file = file;
    else this.rebuild(file);
  }

  /** Draws `file` in place of whatever is on the workspace. */
  rebuild(file: StrategyFile) {
    this.workspace.cancelCurrentGesture();
    this.workspace.hideChaff();
    // If drawing fails halfway, the half must not be saved over the whole.
    this.file = this.behindPreview = undefined;
    this.keeper.stranded.value = true;
    this.redraw(() => {
      this.workspace.clear();
      loadStrategy(this.target, file);
      this.file = file;
    });
    this.keeper.stranded.value = false;
    for (const path of this.unfolded) this.unfoldTo(path);
  }

  /** Shows an edit in its place among the blocks, without making it; with null, the strategy again. */
  preview(proposal: Proposal | null) {
    if (proposal) this.settle();
    const own = this.behindPreview ?? this.file;
    if (!own || this.dragging || (!proposal && !this.behindPreview)) return;
    const isRemoval = proposal?.added.length === 0;
    this.rebuild(proposal && !isRemoval ? { ...own, blocks: proposal.strategy.blocks } : own);
    if (!proposal) return this.marks.put(this.paths);
    const blocks = (isRemoval ? [proposal.removed ?? ''] : proposal.added).flatMap(
      (it) => this.blockAt(it) ?? [],
    );
    for (const block of blocks) block.getSvgRoot().classList.add(isRemoval ? 'is-going' : 'is-coming');
    if (blocks[0]) this.bringIntoView(blocks[0]);
    [this.file, this.behindPreview] = [undefined, own];
  }

  /** Shows the models as they are called now, on the blocks and on the shelves. */
  showModels() {
    const blocks = this.workspace.getAllBlocks();
    for (const field of blocks.flatMap((block) => [...block.getFields()]))
      if (field instanceof ModelField) field.forceRerender();
    if (this.dragging) return;
    this.workspace.updateToolbox(toolbox(this.target.catalogue, this.lang, sizesFor(this.host).helpWidth));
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

  /** The selected block, which is deleted too if it is being `cut`. */
  copy(cut: boolean): Piece | undefined {
    const block = Blockly.getSelected();
    if (!(block instanceof Blockly.BlockSvg) || !block.isCopyable() || this.dragging) return undefined;
    const piece = savePiece(this.target, block);
    if (cut && block.isDeletable()) block.checkAndDelete();
    return piece;
  }

  /** Lays copied blocks loose in the middle of the view, and selects them. */
  paste(piece: Piece) {
    if (this.dragging) return;
    this.settle();
    const view = this.workspace.getMetricsManager().getViewMetrics(true);
    const at = { x: Math.round(view.left + view.width / 3), y: Math.round(view.top + view.height / 2) };
    const taken = this.workspace.getTopBlocks(false).map((block) => block.getRelativeToSurfaceXY());
    while (taken.some(({ x, y }) => Math.hypot(x - at.x, y - at.y) < CASCADE)) {
      at.x += CASCADE;
      at.y += CASCADE;
    }
    const block = this.quietly(() => loadLoose(this.target, { ...piece, ...at }));
    this.report();
    if (block instanceof Blockly.BlockSvg) Blockly.getFocusManager().focusNode(block);
  }

  /** Gives each block that has problems a ⚠ that lists them. */
  mark(problems: readonly Problem[]) {
    this.marks.put(this.paths, problems);
  }

  /** Brings the block at `path` into view and selects it. */
  reveal(path: string) {
    this.unfoldTo(path);
    const block = this.blockAt(path);
    if (!block) return;
    this.bringIntoView(block);
    this.focus(path);
  }

  private bringIntoView(block: Blockly.BlockSvg) {
    this.workspace.hideChaff();
    const { top, bottom, left } = block.getBoundingRectangleWithoutChildren();
    const view = this.workspace.getMetricsManager().getViewMetrics(true);
    const inSight =
      top > view.top &&
      Math.min(bottom, top + view.height / 2) < view.top + view.height &&
      left > view.left &&
      left + 120 < view.left + view.width;
    if (!inSight) this.scrollTo(left - 40, top - view.height / 3);
  }

  zoom(steps: number) {
    this.workspace.zoomCenter(steps);
  }

  /** Goes back to the usual size, with the hat at the top left. */
  home() {
    const hat = this.blockAt('blocks')?.getRelativeToSurfaceXY();
    this.workspace.setScale(sizesFor(this.host).scale);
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

  /** Changes blocks without that counting as an edit, and keeps the keyboard's place among them. */
  private redraw(change: () => void) {
    const hadFocus = this.host.contains(document.activeElement);
    const focusedPath = this.pathOf(Blockly.getFocusManager().getFocusedNode());
    if (hadFocus) Blockly.getFocusManager().focusNode(this.workspace);
    this.quietly(change);
    if (this.file) this.paths = saveStrategy(this.target, this.file).paths;
    if (hadFocus && focusedPath) this.focus(focusedPath);
  }

  /** Changes many blocks at once, with no events and one rendering. */
  private quietly<Result>(change: () => Result): Result {
    Blockly.Events.disable();
    Blockly.utils.dom.startTextWidthCache();
    this.workspace.setResizesEnabled(false);
    try {
      const result = change();
      Blockly.renderManagement.triggerQueuedRenders();
      return result;
    } finally {
      this.workspace.setResizesEnabled(true);
      Blockly.utils.dom.stopTextWidthCache();
      Blockly.Events.enable();
    }
  }

  private unfold(fold: Blockly.Block) {
    const path = this.pathOf(fold);
    if (path) this.unfolded.add(path);
    this.redraw(() => unfold(this.target, fold));
    this.marks.put(this.paths);
  }

  private unfoldTo(path: string) {
    for (let block = this.blockAt(path); block?.type === TYPES.fold; block = this.blockAt(path))
      this.unfold(block);
  }

  private hear(event: Blockly.Events.Abstract) {
    const clicked = event instanceof Blockly.Events.Click && this.workspace.getBlockById(event.blockId ?? '');
    if (clicked && clicked.type === TYPES.fold) this.unfold(clicked);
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
    const before = this.file;
    if (!before || this.dragging) return;
    const gesture = this.gesture;
    this.gesture = undefined;
    try {
      const { file, paths } = saveStrategy(this.target, before);
      this.paths = paths;
      if (!sameJson(file, before)) {
        this.file = file;
        this.keeper.edit(file, gesture);
      }
      this.keeper.stranded.value = false;
    } catch (fault) {
      this.file = before;
      this.keeper.stranded.value = true;
      reportError(fault);
    }
  }

  private blockAt(path: string) {
    return blockAt(this.paths, path) as Blockly.BlockSvg | undefined;
  }

  private focus(path: string) {
    const block = this.blockAt(path);
    if (block) Blockly.getFocusManager().focusNode(block);
  }

  private pathOf(node: unknown): string | undefined {
    const block = node instanceof Blockly.Field ? node.getSourceBlock() : node;
    return [...this.paths].find(([, each]) => each === block)?.[0];
  }

  private scrollTo(x: number, y: number) {
    const { scale } = this.workspace;
    const { margin } = sizesFor(this.host);
    this.workspace.scroll(margin - x * scale, margin - y * scale);
  }
}
