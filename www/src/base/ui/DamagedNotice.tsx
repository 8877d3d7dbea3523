import { Download, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { type Text, t } from '../i18n';
import type { Damaged } from '../storage/trouble';
import { plainText } from '../storage/trouble';
import { Button } from './Button';
import { download } from './files';
import { Notice } from './Notice';

type Props = { damaged: Damaged[]; message: Text; discard: () => Promise<unknown> };

/** Offers what was set aside for download, and only after that its removal. */
export function DamagedNotice({ damaged, message, discard }: Props) {
  const count = damaged.length;
  // Counts rather than flags, so that damage that is found later is neither hidden nor discarded unseen.
  const [dismissed, setDismissed] = useState(0);
  const [downloaded, setDownloaded] = useState(0);
  if (count === 0 || count === dismissed) return null;
  const save = () => {
    download(plainText(damaged), 'sakusen-damaged', 'json');
    setDownloaded(count);
  };
  const actions = (
    <>
      <Button icon={Download} onClick={save}>
        {t({ ja: '壊れたデータをダウンロード', en: 'Download the damaged data' })}
      </Button>
      {downloaded === count && (
        <Button variant="danger" icon={Trash2} onClick={() => discard().then(() => setDownloaded(0))}>
          {t({ ja: 'ブラウザから消す', en: 'Remove it from the browser' })}
        </Button>
      )}
    </>
  );
  return (
    <Notice tone="warning" actions={actions} onDismiss={() => setDismissed(count)}>
      {t(message)}
    </Notice>
  );
}
