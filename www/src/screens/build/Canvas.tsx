import { House, Redo2, Undo2, ZoomIn, ZoomOut } from 'lucide-preact';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lang, t } from '../../base/i18n';
import { Button, Notice } from '../../base/ui';
import { catalogue } from '../../shared/game';
import { library } from '../../shared/library';
import { models } from '../../shared/models';
import { BlockEditor } from './editor/BlockEditor';
import './canvas.css';
import type { BuildState } from './state';
import { words } from './words';

type Props = {
  build: BuildState;
  editor: RefObject<BlockEditor | null>;
  active: boolean;
  onTravel: (way: 'undo' | 'redo') => void;
};

/** The block editor, kept in step with the open strategy, and the buttons that float on it. */
export function Canvas({ build, editor, active, onTravel }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const shownModels = useRef(models.peek());
  const shownId = useRef<string | null>(null);

  // Blockly cannot lay out while hidden, so a change made on another tab waits for the return.
  const shownLang = useRef(lang.value);
  if (active) shownLang.current = lang.value;
  const language = shownLang.current;

  useLayoutEffect(() => {
    if (!host.current) return;
    const made = new BlockEditor(host.current, catalogue.peek(), language, build);
    editor.current = made;
    shownId.current = null;
    shownModels.current = models.peek();
    return () => made.dispose();
  }, [build, editor, language]);

  useLayoutEffect(() => {
    const shown = editor.current;
    if (!active || !shown) return;
    const stop = library.open.subscribe(({ id, file }) => {
      if (file.game !== build.game) return;
      if (shownId.current === id) shown.show(file);
      else shown.open(file);
      shown.mark(build.problems.peek());
      shownId.current = id;
    });
    const stopModels = models.subscribe((now) => {
      if (now === shownModels.current) return;
      shownModels.current = now;
      shown.showModels();
      shown.mark(build.problems.peek());
    });
    return () => {
      shown.settle();
      stop();
      stopModels();
    };
  }, [build, editor, active, language]);

  const { canUndo, canRedo } = build.history;
  const blank = build.file.value.blocks.length + build.layout.value.loose.length === 0;
  return (
    <section class="build-canvas" aria-label={t(words.blocks)}>
      <div class="block-editor" ref={host} />
      {blank && <p class="build-first-step">{t(words.firstStep)}</p>}
      {build.layout.value.loose.length > 0 && <p class="build-loose">{t(words.greyIsUnused)}</p>}
      {build.stranded.value && (
        <div class="build-stranded">
          <Notice
            tone="error"
            actions={
              <Button onClick={() => editor.current?.rebuild(build.file.peek())}>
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
