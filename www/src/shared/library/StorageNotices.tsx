import { Download, RotateCw } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Text, t } from '../../base/i18n';
import type { Trouble } from '../../base/storage/trouble';
import { Button, Notice } from '../../base/ui';
import { DamagedNotice } from '../../base/ui/DamagedNotice';
import { ModelNotices } from '../models/ModelNotices';
import { LIBRARIES, library, ownRobots } from '.';
import type { Entry, OwnFile } from './records';
import { rescue } from './rescue';
import './library.css';

const TROUBLES: Record<Trouble, Text> = {
  full: {
    ja: 'ブラウザの保存領域がいっぱいで、作戦を保存できません。ファイルに書き出すか、いらない作戦を削除してごみ箱を空にしてください。',
    en: 'The browser’s storage is full, so your work is not being saved. Export it, or delete strategies you don’t need and empty the trash.',
  },
  forbidden: {
    ja: 'このブラウザでは作戦を保存できません。このまま使えますが、タブを閉じる前にファイルに書き出してください。',
    en: 'This browser does not let Sakusen save your work. You can carry on, but export it before you close the tab.',
  },
  outdated: {
    ja: '別のタブで新しい Sakusen が開かれたため、このタブでは保存できません。読み込み直してください。',
    en: 'A newer Sakusen has taken over the storage, so this tab cannot save. Please reload.',
  },
};

/** Says whatever stands between the user's work and its being safely stored. */
export function StorageNotices({ children }: { children?: ComponentChildren }) {
  return (
    <div class="library-notices">
      <CannotSave />
      <Newer />
      <DamagedData />
      <ModelNotices />
      {children}
    </div>
  );
}

function Reload() {
  return (
    <Button icon={RotateCw} onClick={() => location.reload()}>
      {t({ ja: '読み込み直す', en: 'Reload' })}
    </Button>
  );
}

function CannotSave() {
  const trouble = library.trouble.value ?? ownRobots.trouble.value;
  const [dismissed, setDismissed] = useState<Trouble | null>(null);
  useEffect(() => setDismissed(null), [trouble]);
  if (!trouble || trouble === dismissed) return null;
  const exportUnsaved = () => {
    const unsaved = LIBRARIES.flatMap<Entry<OwnFile>>((each) => each.unsaved.value).filter(
      ({ trashed }) => !trashed,
    );
    rescue((unsaved.length > 0 ? unsaved : [library.open.value]).map(({ file }) => file));
  };
  const actions = (
    <>
      <Button once icon={Download} onClick={exportUnsaved}>
        {t({
          ja: `未保存の${ownRobots.unsaved.value.length > 0 ? '作戦と機体' : '作戦'}を書き出す`,
          en: 'Export unsaved work',
        })}
      </Button>
      {trouble === 'outdated' ? (
        <Reload />
      ) : (
        <Button onClick={() => Promise.all(LIBRARIES.map((each) => each.save()))}>
          {t({ ja: 'もう一度試す', en: 'Try again' })}
        </Button>
      )}
    </>
  );
  return (
    <Notice tone="error" actions={actions} onDismiss={() => setDismissed(trouble)}>
      {t(TROUBLES[trouble])}
    </Notice>
  );
}

function Newer() {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || !LIBRARIES.some((each) => each.hasNewer.value && each.trouble.value !== 'outdated'))
    return null;
  return (
    <Notice tone="warning" actions={<Reload />} onDismiss={() => setDismissed(true)}>
      {t({
        ja: '新しい Sakusen で保存された作戦や機体があり、この版では開けません。データはそのまま残してあります。',
        en: 'Some strategies or robots were saved by a newer Sakusen and cannot be opened here. They are left as they are.',
      })}
    </Notice>
  );
}

function DamagedData() {
  const damaged = LIBRARIES.flatMap((each) => each.damaged.value);
  const count = damaged.length;
  const message = {
    ja: `保存データのうち ${count} 件が壊れていて読めません。上書きせずに取り分けてあります。`,
    en: `${count === 1 ? 'One saved item is' : `${count} saved items are`} damaged and could not be read. The data has been set aside, untouched.`,
  };
  return (
    <DamagedNotice
      damaged={damaged}
      message={message}
      discard={() => Promise.all(LIBRARIES.map((each) => each.discardDamaged()))}
    />
  );
}
