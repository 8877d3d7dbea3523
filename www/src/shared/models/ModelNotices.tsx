import { Download } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { type Text, t } from '../../base/i18n';
import type { Trouble } from '../../base/storage/trouble';
import { Button, Notice } from '../../base/ui';
import { DamagedNotice } from '../../base/ui/DamagedNotice';
import { exportModel, modelLibrary } from '.';

const TROUBLES: Record<Trouble, Text> = {
  full: {
    ja: 'ブラウザの保存領域がいっぱいで、モデルを保存できません。',
    en: 'The browser’s storage is full, so a model is not saved.',
  },
  forbidden: {
    ja: 'このブラウザではモデルを保存できません。',
    en: 'This browser does not let Sakusen save models.',
  },
  outdated: {
    ja: '新しい Sakusen が保存領域を使っているため、このタブではモデルを保存できません。',
    en: 'A newer Sakusen has taken over the storage, so this tab cannot save models.',
  },
};

/** Says whatever stands between the user's models and their being safely stored. */
export function ModelNotices() {
  return (
    <>
      <CannotSave />
      <Newer />
      <DamagedModels />
    </>
  );
}

function CannotSave() {
  const [trouble, unsaved] = [modelLibrary.trouble.value, modelLibrary.unsaved.value];
  const ids = unsaved.map(({ card }) => card.id);
  const [dismissed, setDismissed] = useState('');
  if (!trouble || ids.length === 0 || ids.join() === dismissed) return null;
  const actions = (
    <>
      <Button icon={Download} onClick={() => Promise.allSettled(ids.map(exportModel))}>
        {t({ ja: '未保存のモデルを書き出す', en: 'Export unsaved models' })}
      </Button>
      <Button onClick={() => modelLibrary.save()}>{t({ ja: 'もう一度試す', en: 'Try again' })}</Button>
    </>
  );
  return (
    <Notice tone="error" actions={actions} onDismiss={() => setDismissed(ids.join())}>
      {t(TROUBLES[trouble])}
      {t({
        ja: 'このタブを閉じるまでは使えます。閉じる前にファイルに書き出してください。',
        en: ' It works until you close this tab; export it before then.',
      })}
    </Notice>
  );
}

function Newer() {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || !modelLibrary.hasNewer.value) return null;
  return (
    <Notice tone="warning" onDismiss={() => setDismissed(true)}>
      {t({
        ja: '新しい Sakusen で保存されたモデルがあり、この版では使えません。データはそのまま残してあります。',
        en: 'Some models were saved by a newer Sakusen and cannot be used here. They are left as they are.',
      })}
    </Notice>
  );
}

function DamagedModels() {
  const damaged = modelLibrary.damaged.value;
  const message = {
    ja: '保存されていたモデルのデータが壊れていました。上書きせずに取り分けてあります。モデルが一覧から消えていたら、そのファイルを開き直すか、もう一度学習してください。',
    en: 'A stored model’s data was damaged, and has been set aside untouched. If the model is gone from the list, open its file or train it again.',
  };
  return <DamagedNotice damaged={damaged} message={message} discard={() => modelLibrary.discardDamaged()} />;
}
