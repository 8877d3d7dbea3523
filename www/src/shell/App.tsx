import { useSignalEffect } from '@preact/signals';
import { BackupHost } from '../backup/BackupButton';
import { t } from '../i18n';
import { StorageNotices } from '../library/StorageNotices';
import { LastingHost } from '../offline/LastingHost';
import { Toasts } from '../ui/Toasts';
import { CoreNotice } from './CoreNotice';
import { catalogue } from './game';
import { Header } from './Header';
import { route } from './router';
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
        <StorageNotices />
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
