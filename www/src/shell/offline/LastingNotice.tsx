import { Download, ExternalLink, ShieldCheck } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../base/i18n';
import { route } from '../../base/router';
import { preference } from '../../base/storage/preference';
import { Button, Dialog, Notice, ProblemList } from '../../base/ui';
import { isPersistent } from '../../shared/device/device';
import { LIBRARIES, library } from '../../shared/library';
import { BackupButton } from '../../shared/library/BackupButton';
import { addressOf } from '../../shared/links/address';
import { strategyLink, tokenIn } from '../../shared/links/link';
import { PARTS } from '../backup/backup';
import { busy, result, save } from '../backup/state';
import type { Place } from './lasting';

/** Well within Safari's seven days. */
const QUIET_MS = 3 * 24 * 3600_000;

/** When the user last closed the notice. */
const closed = preference<string>('storage-notice', '0');

function close(): void {
  closed.value = String(Date.now());
}

/** Tells a user whose work this browser may not keep, and leads them to where it lasts. */
export function LastingNotice({ place }: { place: Place }) {
  const hasWork = useHasWork();
  if (place === 'apple-app') return hasWork === false && closed.value === '0' ? <FreshInstall /> : null;
  if (Date.now() - Number(closed.value) < QUIET_MS) return null;
  if (place === 'line') return <InLine />;
  return hasWork && !isPersistent.value ? <InSafari /> : null;
}

/** Whether a backup would hold anything; undefined until that is known. It looks again at each screen. */
function useHasWork(): boolean | undefined {
  const [found, setFound] = useState<boolean>();
  const inSight = LIBRARIES.some(({ entries }) => entries.value.length > 0);
  useEffect(() => {
    if (!found && !inSight) void findWork().then(setFound);
  }, [route.value, result.value, inSight]);
  return inSight || found;
}

async function findWork(): Promise<boolean> {
  for (const part of Object.values(PARTS)) {
    if ((await part.gather(() => {}).catch(() => [])).length > 0) return true;
  }
  return false;
}

function InSafari() {
  const [explaining, setExplaining] = useState(false);
  const button = (
    <Button icon={ShieldCheck} onClick={() => setExplaining(true)}>
      {t({ ja: '作戦を守る', en: 'Keep it safe' })}
    </Button>
  );
  return (
    <div class="library-notices">
      <Notice tone="warning" actions={button} onDismiss={close}>
        {t({
          ja: 'このブラウザは、7 日間開かないと保存した作戦を消すことがあります。',
          en: 'This browser may delete your work after 7 days without a visit.',
        })}
      </Notice>
      {explaining && <Steps onClose={() => setExplaining(false)} />}
    </div>
  );
}

function Steps({ onClose }: { onClose: () => void }) {
  const made = result.value;
  function finish() {
    if (made?.kind === 'saved') close();
    result.value = null;
    onClose();
  }
  // An iPad calls itself a Mac.
  const isMac = navigator.maxTouchPoints === 0;
  const home = isMac ? { ja: 'Dock ', en: 'the Dock' } : { ja: 'ホーム画面', en: 'the Home Screen' };
  const button = (
    <Button variant="primary" icon={Download} once aria-busy={busy.value === 'saving'} onClick={save}>
      {t({ ja: 'バックアップを保存', en: 'Save a backup' })}
    </Button>
  );
  return (
    <Dialog title={t({ ja: '作戦を守る', en: 'Keep your work safe' })} onClose={finish} actions={button}>
      <div class="stack">
        <p>
          {t({
            ja: `${home.ja}に追加した Sakusen なら、しばらく開かなくても消えません。ただし中身は空で始まるので、バックアップで移します。`,
            en: `Added to ${home.en}, Sakusen keeps your work however long you stay away. It starts empty there, so a backup carries your work over.`,
          })}
        </p>
        <ol class="stack">
          <li>{t({ ja: '下の「バックアップを保存」を押します。', en: 'Press “Save a backup” below.' })}</li>
          <li>
            {t({
              ja: `ブラウザの共有ボタンから「${home.ja}に追加」を選びます。`,
              en: `Under the browser’s Share button, choose “Add to ${home.en.replace('the ', '')}”.`,
            })}
          </li>
          <li>
            {t({
              ja: `${home.ja}の Sakusen を開き、「バックアップから復元」でそのファイルを選びます。`,
              en: `Open Sakusen from ${home.en}, and give that file to “Restore a backup”.`,
            })}
          </li>
        </ol>
        <p class="muted">
          {t({
            ja: '追加できない端末では、作業のたびにバックアップを保存してください。',
            en: 'If this device does not let you add it, save a backup each time that you finish.',
          })}
        </p>
        {made?.kind === 'saved' && (
          <Notice tone="success">
            {t({ ja: 'バックアップを保存しました。', en: 'The backup is saved.' })}
          </Notice>
        )}
        {made?.kind === 'unsaved' && <ProblemList problems={made.problems} />}
      </div>
    </Dialog>
  );
}

function FreshInstall() {
  return (
    <div class="library-notices">
      <Notice actions={<BackupButton />} onDismiss={close}>
        {t({
          ja: 'ブラウザで作った作戦は、バックアップから復元するとここに移せます。',
          en: 'To bring your work here from the browser, restore its backup.',
        })}
      </Notice>
    </div>
  );
}

function InLine() {
  const button = (
    <Button icon={ExternalLink} onClick={leaveLine}>
      {t({ ja: 'ブラウザで開く', en: 'Open in browser' })}
    </Button>
  );
  return (
    <div class="library-notices">
      <Notice tone="warning" actions={button} onDismiss={close}>
        {t({
          ja: 'LINE の中で作った作戦は、いつものブラウザには残りません。',
          en: 'What you make inside LINE is not saved in your usual browser.',
        })}
      </Notice>
    </div>
  );
}

/** Takes along the link in the address, or else the open strategy. */
async function leaveLine(): Promise<void> {
  const here = location.hash;
  const fragment =
    tokenIn(route.peek()) === null ? await strategyLink(library.open.peek().file).catch(() => here) : here;
  // An address that differs only in its fragment would not be loaded, and LINE would never see it.
  history.replaceState(null, '', location.pathname + here);
  location.assign(addressOf(fragment));
}
