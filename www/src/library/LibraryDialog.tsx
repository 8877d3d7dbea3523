import { Download, Plus, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { folded, nameOf, t } from '../i18n';
import { Button, Dialog, SearchInput } from '../ui';
import { blankStrategy, library } from '.';
import { EarlierVersions } from './EarlierVersions';
import { EntryRow } from './EntryRow';
import { freeName } from './labels';
import { rescue } from './rescue';
import { StorageNotices } from './StorageNotices';
import { TrashDialog } from './TrashDialog';

/** A shorter list is quicker to scan than to search. */
const SEARCH_FROM = 8;

export function LibraryDialog({ onClose }: { onClose: () => void }) {
  const [query, setQuery] = useState('');
  const [historyOf, setHistoryOf] = useState<string | null>(null);
  const [trashShown, setTrashShown] = useState(false);
  const entries = library.entries.value;
  const found = entries.filter(({ file }) => folded(nameOf(file)).includes(folded(query.trim())));
  const traced = entries.find(({ id }) => id === historyOf);
  const trashed = library.trash.value.length;

  function create() {
    const names = entries.map(({ file }) => nameOf(file));
    library.add({ ...blankStrategy(), name: freeName(t({ ja: '新しい作戦', en: 'New strategy' }), names) });
    onClose();
  }

  const actions = (
    <>
      <Button class="library-trash" variant="quiet" icon={Trash2} compact onClick={() => setTrashShown(true)}>
        {t({ ja: `ごみ箱（${trashed}）`, en: `Trash (${trashed})` })}
      </Button>
      <Button
        icon={Download}
        compact
        disabled={entries.length === 0}
        onClick={() => rescue(entries.map(({ file }) => file))}
      >
        {t({ ja: 'すべて書き出す', en: 'Export all' })}
      </Button>
      <Button variant="primary" icon={Plus} onClick={create}>
        {t({ ja: '新しい作戦', en: 'New strategy' })}
      </Button>
    </>
  );

  return (
    <Dialog title={t({ ja: '自分の作戦', en: 'My strategies' })} onClose={onClose} actions={actions}>
      <div class="stack">
        <StorageNotices />
        {(entries.length >= SEARCH_FROM || query) && (
          <SearchInput label={t({ ja: '名前で探す', en: 'Find by name' })} value={query} onInput={setQuery} />
        )}
        {found.length > 0 ? (
          <ul class="library-list">
            {found.map((entry) => (
              <EntryRow
                key={entry.id}
                entry={entry}
                onOpened={onClose}
                onHistory={() => setHistoryOf(entry.id)}
              />
            ))}
          </ul>
        ) : (
          <p class="library-empty">
            {query
              ? t({ ja: 'その名前の作戦はありません。', en: 'No strategy has that name.' })
              : t({
                  ja: 'まだ何もありません。見本のブロックをひとつ変えると、自分の作戦としてここに保存されます。',
                  en: 'Nothing here yet. Change one block of a preset, and it is saved here as your own.',
                })}
          </p>
        )}
        <p class="muted">
          {t({
            ja: '作戦はこのブラウザの中だけに保存されます。大事なものはファイルにも書き出しておきましょう。',
            en: 'Strategies are kept in this browser only. Export the ones that matter, too.',
          })}
        </p>
      </div>
      {traced && <EarlierVersions entry={traced} onClose={() => setHistoryOf(null)} onOpened={onClose} />}
      {trashShown && <TrashDialog onClose={() => setTrashShown(false)} />}
    </Dialog>
  );
}
