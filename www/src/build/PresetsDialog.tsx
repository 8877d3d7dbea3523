import { FilePlus } from 'lucide-preact';
import { nameOf, t, userText } from '../i18n';
import { blankStrategy, library } from '../library';
import { presets } from '../shell/game';
import { Button, Dialog } from '../ui';
import { words } from './words';
import type { Workbench } from './workbench';

/** The presets with their notes, to open one. */
export function PresetsDialog({ bench, onClose }: { bench: Workbench; onClose: () => void }) {
  const closingAfter = (start: () => void) => () => {
    start();
    onClose();
  };
  const blank = (
    <Button icon={FilePlus} onClick={closingAfter(() => library.start(blankStrategy()))}>
      {t(words.blank)}
    </Button>
  );
  return (
    <Dialog title={t(words.choosePreset)} onClose={onClose} actions={blank} wide>
      <p class="muted">{t(words.workIsKept)}</p>
      <ol class="build-presets">
        {presets.value.map(({ id, file }, index) => (
          <li key={id}>
            <button
              type="button"
              aria-current={file === bench.file.value}
              onClick={closingAfter(() => library.start(file))}
            >
              <strong>
                <span class="build-preset-number">{index + 1}</span> {nameOf(file)}
              </strong>
              <span class="muted">{userText(file.notes)}</span>
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
