import { Download, FolderOpen } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../base/i18n';
import { Button, chooseFiles } from '../../base/ui';
import { Report } from './Report';
import { busy, restore, result, save } from './state';
import './backup.css';

export function BackupPanel() {
  const report = useRef<HTMLDivElement>(null);
  const shown = result.value;
  useEffect(() => {
    if (shown) report.current?.scrollIntoView({ block: 'start' });
  }, [shown]);
  useEffect(
    () => () => {
      result.value = null;
    },
    [],
  );

  async function browse() {
    const [file] = busy.peek() ? [] : await chooseFiles();
    if (file) await restore(file);
  }

  return (
    <div class="stack">
      <div class="backup-choices">
        <section>
          <p>
            {t({
              ja: '作戦、機体、設定、名簿、モデルなど、このブラウザにあるすべてのゲームのものを、ひとつのファイルにします。',
              en: 'Puts all that this browser holds into one file: every game’s strategies, robots, settings, players, models and more.',
            })}
          </p>
          <Button variant="primary" icon={Download} aria-busy={busy.value === 'saving'} onClick={save}>
            {busy.value === 'saving'
              ? t({ ja: 'まとめています…', en: 'Packing…' })
              : t({ ja: 'バックアップを保存', en: 'Save a backup' })}
          </Button>
        </section>
        <section>
          <p>
            {t({
              ja: 'バックアップにあって、ここにないものを加えます。いまあるものは上書きされず、消えもしません。',
              en: 'Adds what a backup has and this browser lacks. Nothing that is here is overwritten or removed.',
            })}
          </p>
          <Button icon={FolderOpen} aria-busy={busy.value === 'restoring'} onClick={browse}>
            {busy.value === 'restoring'
              ? t({ ja: '復元しています…', en: 'Restoring…' })
              : t({ ja: 'バックアップから復元', en: 'Restore a backup' })}
          </Button>
        </section>
      </div>
      {shown && (
        <div ref={report} class="stack backup-report">
          <Report result={shown} />
        </div>
      )}
    </div>
  );
}
