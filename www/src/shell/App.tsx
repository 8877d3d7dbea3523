import { useSignalEffect } from '@preact/signals';
import { t } from '../base/i18n';
import { route } from '../base/router';
import { Toasts } from '../base/ui/Toasts';
import { UpdateNotice } from '../shared/device/UpdateNotice';
import { catalogue } from '../shared/game';
import { StorageNotices } from '../shared/library/StorageNotices';
import { BackupHost } from './backup/BackupHost';
import { CoreNotice } from './CoreNotice';
import { Header } from './Header';
import { LastingHost } from './offline/LastingHost';
import { ScreenHost } from './ScreenHost';
import { SCREENS, screenAt } from './screens';
import './shell.css';

export function App() {
  useSignalEffect(() => {
    document.title = `${t(screenAt(route.value).title)} · Sakusen`;
  });
  return (
    <>
      <Header />
      <main class="shell-main">
        <StorageNotices>
          <UpdateNotice />
        </StorageNotices>
        <LastingHost />
        <CoreNotice />
        {SCREENS.map((screen) => (
          <ScreenHost key={`${catalogue.value.game}/${screen.name}`} screen={screen} />
        ))}
      </main>
      <BackupHost />
      <Toasts />
    </>
  );
}
