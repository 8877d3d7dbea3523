import { RotateCw } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { t } from '../../base/i18n';
import { Button, Notice } from '../../base/ui';
import { LIBRARIES } from '../library';
import { update } from './keeper';

/** Work that cannot be stored makes the browser ask before it reloads. */
async function reload(): Promise<void> {
  await Promise.all(LIBRARIES.map((each) => each.save()));
  location.reload();
}

export function UpdateButton() {
  return (
    <Button icon={RotateCw} onClick={reload}>
      {t({ ja: 'いま更新する', en: 'Update now' })}
    </Button>
  );
}

/** Says that a new version is stored. Nothing reloads until the user says so. */
export function UpdateNotice() {
  const [putOff, setPutOff] = useState<string | null>(null);
  if (update.value === null || update.value === putOff) return null;
  const actions = (
    <>
      <UpdateButton />
      <Button variant="quiet" onClick={() => setPutOff(update.value)}>
        {t({ ja: 'あとで', en: 'Later' })}
      </Button>
    </>
  );
  return (
    <Notice actions={actions}>
      {t({
        ja: '新しい版の Sakusen があります。更新すると実行中の計算は止まりますが、保存した作戦はそのまま残ります。',
        en: 'A new version of Sakusen is ready. Updating stops any calculation that is running, and keeps your saved work.',
      })}
    </Notice>
  );
}
