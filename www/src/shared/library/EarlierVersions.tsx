import { Copy, History } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { lang, t } from '../../base/i18n';
import { Button, Dialog, Spinner, toast } from '../../base/ui';
import type { Collection } from './collection';
import { copyName, versionLabel } from './labels';
import { differences } from './outline';
import { type Earlier, type Entry, type OwnFile, stampOf } from './records';
import { Summary } from './Summary';

type Props<File extends OwnFile> = {
  of: Collection<File>;
  entry: Entry<File>;
  onClose: () => void;
  onOpened: () => void;
};

export function EarlierVersions<File extends OwnFile>({ of, entry, onClose, onOpened }: Props<File>) {
  const { library } = of;
  const [versions, setVersions] = useState<Earlier<File>[]>();
  const [picked, setPicked] = useState<Earlier<File>>();
  useEffect(() => {
    void library.earlier(entry.id).then(setVersions);
  }, [entry.id]);
  const shown = picked ?? versions?.[0];

  function goBack({ file }: Earlier<File>) {
    library.replace(entry.id, { ...file, name: entry.file.name });
    if (library.open.value.id !== entry.id) library.select(entry.id);
    onOpened();
    toast({
      ja: '以前の版に戻しました。戻す前の内容も「以前の版」に残っています。',
      en: 'The earlier version is back. What it replaced is now an earlier version too.',
    });
  }

  function openCopy({ file }: Earlier<File>) {
    const others = library.entries.value.map((other) => other.file);
    library.add({ ...file, name: copyName(file, others, lang.value) });
    onOpened();
  }

  const actions = shown && (
    <>
      <Button once icon={Copy} onClick={() => openCopy(shown)}>
        {t({ ja: 'コピーを開く', en: 'Open a copy' })}
      </Button>
      <Button once variant="primary" icon={History} onClick={() => goBack(shown)}>
        {t({ ja: 'この版に戻す', en: 'Go back to this' })}
      </Button>
    </>
  );

  return (
    <Dialog
      wide={shown !== undefined}
      title={t({ ja: '以前の版', en: 'Earlier versions' })}
      onClose={onClose}
      actions={actions}
    >
      {!versions && <Spinner label={t({ ja: '読み込み中', en: 'Loading' })} />}
      {versions?.length === 0 && (
        <p class="library-empty">
          {t({
            ja: 'まだありません。編集を続けると、区切りごとに前の内容がここに残ります。',
            en: 'None yet. As you go on editing, what came before is kept here.',
          })}
        </p>
      )}
      {shown && (
        <div class="library-history">
          <ul class="library-list">
            {versions?.map((version) => (
              <li key={stampOf(version)} class="library-row" aria-current={version === shown || undefined}>
                <button
                  type="button"
                  class="library-open"
                  aria-pressed={version === shown}
                  onClick={() => setPicked(version)}
                >
                  <Summary
                    of={of}
                    entry={version}
                    when={versionLabel(version, versions, lang.value)}
                    tag={
                      version.rival &&
                      t(
                        version.restored
                          ? { ja: 'バックアップ', en: 'Backup' }
                          : { ja: '別のタブ', en: 'Other tab' },
                      )
                    }
                  />
                </button>
              </li>
            ))}
          </ul>
          <Changes of={of} from={entry.file} to={shown.file} />
        </div>
      )}
    </Dialog>
  );
}

const MARKS = { same: '', added: '+', removed: '−' };

function Changes<File extends OwnFile>({ of, from, to }: { of: Collection<File>; from: File; to: File }) {
  const lines = differences(of.outline(from), of.outline(to));
  return (
    <section class="library-changes">
      <p class="muted">
        {lines.some(({ change }) => change !== 'same')
          ? t({
              ja: 'この版に戻すと、＋の行が入り、−の行がなくなります。',
              en: 'Going back adds the + lines and drops the − lines.',
            })
          : t(of.words.sameAsNow)}
      </p>
      {lines.map(({ depth, text, change }, index) => (
        <div key={index} class={`library-line library-${change}`}>
          <span>{MARKS[change]}</span>
          <span style={{ paddingLeft: `${depth * 1.25}em` }}>{text}</span>
        </div>
      ))}
    </section>
  );
}
