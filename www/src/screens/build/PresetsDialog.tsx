import { FilePlus } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { lang, nameOf, t, userText } from '../../base/i18n';
import { Button, Dialog } from '../../base/ui';
import { SearchInput } from '../../base/ui/SearchInput';
import { presets } from '../../shared/game';
import { blankStrategy, library } from '../../shared/library';
import { findPresets } from './presets';
import type { BuildState } from './state';
import { endWelcome } from './Welcome';
import { words } from './words';

/** A shorter list is quicker to scan than to search. */
const SEARCH_FROM = 10;

/** The presets with their notes, to open one. */
export function PresetsDialog({ build, onClose }: { build: BuildState; onClose: () => void }) {
  const [query, setQuery] = useState('');
  const found = findPresets(presets.value, query, lang.value);
  const list = useRef<HTMLOListElement>(null);
  const narrow = (text: string) => {
    setQuery(text);
    list.current?.parentElement?.scrollTo({ top: 0 });
  };
  const closingAfter = (start: () => void) => () => {
    start();
    onClose();
  };
  const startBlank = () => {
    // A blank strategy brings a hint of its own.
    endWelcome();
    library.start(blankStrategy());
  };
  const blank = (
    <Button icon={FilePlus} onClick={closingAfter(startBlank)}>
      {t(words.blank)}
    </Button>
  );
  return (
    <Dialog title={t(words.choosePreset)} onClose={onClose} actions={blank} wide>
      <p class="muted">{t(words.workIsKept)}</p>
      {presets.value.length >= SEARCH_FROM && (
        <div class="build-presets-search">
          <SearchInput label={t(words.findPreset)} value={query} onInput={narrow} />
          <span class="muted numeric" role="status">
            {t(words.presetsFound(found.length, presets.value.length))}
          </span>
        </div>
      )}
      <ol ref={list} class="build-presets">
        {found.map(({ id, file, number }) => (
          <li key={id}>
            <button
              type="button"
              aria-current={file === build.file.value}
              onClick={closingAfter(() => library.start(file))}
            >
              <strong>
                <span class="build-preset-number">{number}</span> {nameOf(file)}
              </strong>
              <span class="muted">{userText(file.notes)}</span>
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
