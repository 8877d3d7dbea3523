import { SlidersHorizontal } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { t } from '../../base/i18n';
import { Button, Notice } from '../../base/ui';
import { catalogue } from '../game';
import { changesIn } from './changes';
import { ownSettingsUnreadable, rememberSettings } from './remembered';
import { SettingsDialog, type SettingsProps, settingsTitle } from './SettingsDialog';

/** Opens the settings, and counts how many differ from the defaults. */
export function SettingsButton(props: SettingsProps) {
  const [open, setOpen] = useState(false);
  const { robot, rules } = catalogue.value;
  if (robot.length + rules.length === 0) return null;
  const changes = changesIn(props.value).length;
  return (
    <>
      <Button
        icon={SlidersHorizontal}
        compact
        caption={t({ ja: '設定', en: 'Setup' })}
        class="settings-button"
        data-changes={changes || undefined}
        onClick={() => setOpen(true)}
      >
        {settingsTitle()}
      </Button>
      {open && <SettingsDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Says that the defaults are in use, if the user's own settings could not be read. */
export function UnreadableSettingsNotice() {
  if (!ownSettingsUnreadable.value) return null;
  return (
    <Notice tone="warning" onDismiss={() => rememberSettings({})}>
      {t({
        ja: '前回の機体とルールの設定を読み取れなかったので、標準の設定を使っています。',
        en: 'The robots and rules that you last chose could not be read, so the defaults are in use.',
      })}
    </Notice>
  );
}
