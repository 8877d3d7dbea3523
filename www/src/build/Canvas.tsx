import { House, Redo2, Undo2, ZoomIn, ZoomOut } from 'lucide-preact';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BlockEditor } from '../blocks/BlockEditor';
import { lang, t } from '../i18n';
import { library } from '../library';
import { models } from '../models';
import { catalogue } from '../shell/game';
import { Button, Notice } from '../ui';
import './canvas.css';
import { words } from './words';
import type { Workbench } from './workbench';

type Props = {
  bench: Workbench;
  editor: RefObject<BlockEditor | null>;
  active: boolean;
  onTravel: (way: 'undo' | 'redo') => void;
};

/** The block editor, kept in step with the open strategy, and the buttons that float on it. */
export function Canvas({ bench, editor, active, onTravel }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const shownModels = useRef(models.peek());
  const shownId = useRef<string | null>(null);

  // Blockly cannot lay out while hidden, so a change made on another tab waits for the return.
  const shownLang = useRef(lang.value);
  if (active) shownLang.current = lang.value;
  const language = shownLang.current;

  useLayoutEffect(() => {
    if (!host.current) return;
    const made = new BlockEditor(host.current, catalogue.peek(), language, bench);
    editor.current = made;
    shownId.current = null;
    shownModels.current = models.peek();
    return () => made.dispose();
  }, [bench, editor, language]);

  useLayoutEffect(() => {
    const shown = editor.current;
    if (!active || !shown) return;
    const stop = library.open.subscribe(({ id, file }) => {
      if (file.game !== bench.game) return;
      if (shownId.current === id) shown.show(file);
      else shown.open(file);
      shown.mark(bench.problems.peek());
      shownId.current = id;
    });
    const stopModels = models.subscribe((now) => {
      if (now === shownModels.current) return;
      shownModels.current = now;
      shown.showModels();
      shown.mark(bench.problems.peek());
    });
    return () => {
      shown.settle();
      stop();
      stopModels();
    };
  }, [bench, editor, active, language]);

  const { canUndo, canRedo } = bench.history;
  const blank = bench.file.value.blocks.length + bench.layout.value.loose.length === 0;
  return (
    <section class="build-canvas" aria-label={t(words.blocks)}>
      <div class="block-editor" ref={host} />
      {blank && <p class="build-first-step">{t(words.firstStep)}</p>}
      {bench.layout.value.loose.length > 0 && <p class="build-loose">{t(words.greyIsUnused)}</p>}
      {bench.stranded.value && (
        <div class="build-stranded">
          <Notice
            tone="error"
            actions={
              <Button onClick={() => editor.current?.rebuild(bench.file.peek())}>
                {t(words.backToSaved)}
              </Button>
            }
          >
            {t(words.stranded)}
          </Notice>
        </div>
      )}
      <div class="build-float build-travel">
        <Button
          variant="quiet"
          icon={Undo2}
          iconOnly
          disabled={!canUndo.value}
          onClick={() => onTravel('undo')}
        >
          {t(words.undo)}
        </Button>
        <Button
          variant="quiet"
          icon={Redo2}
          iconOnly
          disabled={!canRedo.value}
          onClick={() => onTravel('redo')}
        >
          {t(words.redo)}
        </Button>
      </div>
      <div class="build-float build-zoom">
        <Button variant="quiet" icon={ZoomOut} iconOnly onClick={() => editor.current?.zoom(-1)}>
          {t(words.zoomOut)}
        </Button>
        <Button variant="quiet" icon={House} iconOnly onClick={() => editor.current?.home()}>
          {t(words.home)}
        </Button>
        <Button variant="quiet" icon={ZoomIn} iconOnly onClick={() => editor.current?.zoom(1)}>
          {t(words.zoomIn)}
        </Button>
      </div>
    </section>
  );
}
