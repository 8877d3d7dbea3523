import { Copy, Download, Ellipsis, History, Pencil, Trash2 } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lang, nameOf, t } from '../../base/i18n';
import { Menu, TextInput, toast } from '../../base/ui';
import type { Collection } from './collection';
import { copyName, LONGEST_NAME } from './labels';
import type { Entry, OwnFile } from './records';
import { rescue } from './rescue';
import { Summary } from './Summary';

type Props<File extends OwnFile> = {
  of: Collection<File>;
  entry: Entry<File>;
  onOpened: () => void;
  onHistory: () => void;
};

export function EntryRow<File extends OwnFile>({ of, entry, onOpened, onHistory }: Props<File>) {
  const { library } = of;
  const { id, file } = entry;
  const name = nameOf(file);
  const isOpen = library.open.value.id === id;
  const row = useRef<HTMLLIElement>(null);
  const [renaming, setRenaming] = useState<boolean>();

  useLayoutEffect(() => {
    const field = row.current?.querySelector<HTMLElement>('input, button');
    const focusWasLost = document.activeElement === document.body;
    if (renaming || (renaming === false && focusWasLost)) field?.focus();
    if (field instanceof HTMLInputElement) field.select();
  }, [renaming]);

  function duplicate() {
    const others = library.entries.value.map((other) => other.file);
    library.insert({ ...file, name: copyName(file, others, lang.value) });
  }

  function trash() {
    row.current?.closest('dialog')?.focus();
    library.setTrashed(id, true);
    const undo = () => {
      library.setTrashed(id, false);
      if (isOpen) library.select(id);
    };
    toast(
      { ja: `「${name}」をごみ箱に移しました`, en: `Moved “${name}” to the trash` },
      { tone: 'info', action: { label: { ja: '取り消す', en: 'Undo' }, run: undo } },
    );
  }

  return (
    <li ref={row} class="library-row" aria-current={isOpen || undefined}>
      {renaming ? (
        <TextInput
          aria-label={t({ ja: '新しい名前', en: 'New name' })}
          value={name}
          maxLength={LONGEST_NAME}
          onCommit={(text) => text.trim() && library.rename(id, text.trim())}
          onDone={() => setRenaming(false)}
        />
      ) : (
        <button
          type="button"
          class="library-open"
          onClick={() => {
            if (!isOpen) library.select(id);
            onOpened();
          }}
        >
          <Summary of={of} entry={entry} tag={isOpen && t({ ja: '編集中', en: 'Open' })} />
        </button>
      )}
      <Menu
        variant="quiet"
        icon={Ellipsis}
        iconOnly
        label={t({ ja: `「${name}」の操作`, en: `Actions for “${name}”` })}
        items={[
          { label: t({ ja: '名前を変える', en: 'Rename' }), icon: Pencil, onSelect: () => setRenaming(true) },
          { label: t({ ja: '複製する', en: 'Duplicate' }), icon: Copy, onSelect: duplicate },
          { label: t({ ja: '以前の版', en: 'Earlier versions' }), icon: History, onSelect: onHistory },
          { label: t({ ja: '書き出す', en: 'Export' }), icon: Download, onSelect: () => rescue([file]) },
          { label: t({ ja: '削除する', en: 'Delete' }), icon: Trash2, danger: true, onSelect: trash },
        ]}
      />
    </li>
  );
}
