import { Undo2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { t } from '../../base/i18n';
import { Button, Dialog, Notice } from '../../base/ui';
import type { Collection } from './collection';
import type { OwnFile } from './records';
import { Summary } from './Summary';

type Props<File extends OwnFile> = { of: Collection<File>; onClose: () => void };

export function TrashDialog<File extends OwnFile>({ of, onClose }: Props<File>) {
  const { library } = of;
  const [asking, setAsking] = useState(false);
  const trash = library.trash.value;
  const actions = (
    <Button
      once
      variant="danger"
      onClick={() => (asking ? library.emptyTrash().then(onClose) : setAsking(true))}
    >
      {asking
        ? t({ ja: '完全に削除する', en: 'Delete for good' })
        : t({ ja: 'ごみ箱を空にする', en: 'Empty the trash' })}
    </Button>
  );
  return (
    <Dialog title={t({ ja: 'ごみ箱', en: 'Trash' })} onClose={onClose} actions={trash.length > 0 && actions}>
      <div class="stack">
        {trash.length === 0 ? (
          <p class="library-empty">{t({ ja: 'ごみ箱は空です。', en: 'The trash is empty.' })}</p>
        ) : (
          <ul class="library-list">
            {trash.map((entry) => (
              <li key={entry.id} class="library-row">
                <Summary of={of} entry={entry} />
                <Button once icon={Undo2} onClick={() => library.setTrashed(entry.id, false)}>
                  {t({ ja: 'ごみ箱から出す', en: 'Put back' })}
                </Button>
              </li>
            ))}
          </ul>
        )}
        {asking && trash.length > 0 && (
          <Notice tone="warning">
            {t({
              ja: '以前の版もいっしょに消え、元には戻せません。',
              en: 'Their earlier versions go too, and this cannot be undone.',
            })}
          </Notice>
        )}
      </div>
    </Dialog>
  );
}
