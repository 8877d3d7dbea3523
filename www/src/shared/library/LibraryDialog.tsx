import { Download, Plus, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { folded, nameOf, t } from '../../base/i18n';
import { Button, Dialog } from '../../base/ui';
import { SearchInput } from '../../base/ui/SearchInput';
import { BackupButton } from './BackupButton';
import { type Collection, STRATEGIES } from './collection';
import { EarlierVersions } from './EarlierVersions';
import { EntryRow } from './EntryRow';
import { freeName } from './labels';
import type { OwnFile } from './records';
import { rescue } from './rescue';
import { StorageNotices } from './StorageNotices';
import { TrashDialog } from './TrashDialog';

/** A shorter list is quicker to scan than to search. */
const SEARCH_FROM = 8;

export function LibraryDialog({ onClose }: { onClose: () => void }) {
  return <CollectionDialog of={STRATEGIES} onClose={onClose} />;
}

type Props<File extends OwnFile> = { of: Collection<File>; onClose: () => void };

/** Lists a library's files, to open, rename, duplicate, export or delete them. */
export function CollectionDialog<File extends OwnFile>({ of, onClose }: Props<File>) {
  const { library, words } = of;
  const [query, setQuery] = useState('');
  const [historyOf, setHistoryOf] = useState<string | null>(null);
  const [trashShown, setTrashShown] = useState(false);
  const entries = library.entries.value;
  const found = entries.filter(({ file }) => folded(nameOf(file)).includes(folded(query.trim())));
  const traced = entries.find(({ id }) => id === historyOf);
  const trashed = library.trash.value.length;

  function create() {
    const names = entries.map(({ file }) => nameOf(file));
    library.add({ ...of.blank(), name: freeName(t(words.newOne), names) });
    onClose();
  }

  const actions = (
    <>
      <Button class="library-trash" variant="quiet" icon={Trash2} compact onClick={() => setTrashShown(true)}>
        {t({ ja: `ごみ箱（${trashed}）`, en: `Trash (${trashed})` })}
      </Button>
      <Button
        once
        icon={Download}
        compact
        disabled={entries.length === 0}
        onClick={() => rescue(entries.map(({ file }) => file))}
      >
        {t({ ja: 'すべて書き出す', en: 'Export all' })}
      </Button>
      <Button once variant="primary" icon={Plus} onClick={create}>
        {t(words.newOne)}
      </Button>
    </>
  );

  return (
    <Dialog title={t(words.title)} onClose={onClose} actions={actions}>
      <div class="stack">
        <StorageNotices />
        {(entries.length >= SEARCH_FROM || query) && (
          <SearchInput label={t({ ja: '名前で探す', en: 'Find by name' })} value={query} onInput={setQuery} />
        )}
        {found.length > 0 ? (
          <ul class="library-list">
            {found.map((entry) => (
              <EntryRow
                of={of}
                key={entry.id}
                entry={entry}
                onOpened={onClose}
                onHistory={() => setHistoryOf(entry.id)}
              />
            ))}
          </ul>
        ) : (
          <p class="library-empty">{t(query ? words.noSuchName : words.empty)}</p>
        )}
        <div class="library-kept">
          <p class="muted">{t(words.keptHere)}</p>
          <BackupButton />
        </div>
      </div>
      {traced && (
        <EarlierVersions of={of} entry={traced} onClose={() => setHistoryOf(null)} onOpened={onClose} />
      )}
      {trashShown && <TrashDialog of={of} onClose={() => setTrashShown(false)} />}
    </Dialog>
  );
}
