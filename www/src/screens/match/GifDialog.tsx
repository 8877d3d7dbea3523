import './gif.css';
import { Download, RotateCw } from 'lucide-preact';
import { useEffect, useId, useMemo, useState } from 'preact/hooks';
import { t } from '../../base/i18n';
import { Button, Dialog, download, ProblemList, Progress } from '../../base/ui';
import { runJob } from '../../shared/work/workers';
import { GIF_SECONDS, GIF_SIZES, GIF_SPEEDS, GifExport } from './gif';
import { gifFont } from './gifFont';
import { seconds } from './times';
import type { Shown } from './viewer';

type Props = { shown: Shown; ms: number; onClose: () => void };

export function GifDialog({ shown: { request, record, summary }, ms, onClose }: Props) {
  const gif = useMemo(
    () =>
      new GifExport({ ms, duration: summary.duration_ms }, async (options, job) =>
        runJob('gif', { request, record, options, font: await gifFont() }, job),
      ),
    [request, record, summary, ms],
  );
  useEffect(() => {
    void gif.start();
    return () => gif.cancel();
  }, [gif]);

  const status = gif.status.value;
  const { speed, size } = gif.options.value;
  const [red, blue] = summary.names.map((name) => t(name));
  const save = () =>
    status.is === 'made' && download(status.bytes, `${red} vs ${blue} ${summary.seed}`, 'gif');
  const actions = (
    <>
      {status.is === 'made' && <span class="match-gif-weight muted">{weight(status.bytes.length)}</span>}
      <Button variant="primary" icon={Download} once disabled={status.is !== 'made'} onClick={save}>
        {t({ ja: 'GIF を保存', en: 'Save GIF' })}
      </Button>
    </>
  );
  const from = seconds(ms);
  const parts = ms < summary.duration_ms ? GIF_SECONDS : [];
  return (
    <Dialog title={t({ ja: 'GIF に書き出す', en: 'Export a GIF' })} wide onClose={onClose} actions={actions}>
      <div class="match-gif">
        <div class="match-gif-choices">
          <Choice
            label={t({ ja: '範囲', en: 'Part' })}
            value={gif.choices.value.seconds ?? 0}
            values={[0, ...parts]}
            name={(length) =>
              length === 0
                ? t({ ja: '試合全体', en: 'The whole match' })
                : t({ ja: `ここ（${from} 秒）から ${length} 秒間`, en: `${length} s from here (${from} s)` })
            }
            onChange={(length) => gif.choose({ seconds: length || undefined })}
          />
          <Choice
            label={t({ ja: '速さ', en: 'Speed' })}
            value={speed}
            values={GIF_SPEEDS}
            name={(times) => `×${times}`}
            onChange={(speed) => gif.choose({ speed })}
          />
          <Choice
            label={t({ ja: '幅', en: 'Width' })}
            value={size}
            values={GIF_SIZES}
            name={(pixels) => `${pixels} px`}
            onChange={(size) => gif.choose({ size })}
          />
        </div>
        <div class="match-gif-preview">
          {status.is === 'made' && <Preview bytes={status.bytes} />}
          {status.is === 'making' && (
            <Progress
              label={t({ ja: 'GIF を作っています', en: 'Making the GIF' })}
              value={status.progress}
              onCancel={() => gif.cancel()}
            />
          )}
          {status.is === 'failed' && (
            <div role="alert">
              <ProblemList problems={status.problems} />
            </div>
          )}
          {(status.is === 'failed' || status.is === 'cancelled') && (
            <Button icon={RotateCw} onClick={() => gif.start()}>
              {t({ ja: 'もう一度作る', en: 'Make it again' })}
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}

type ChoiceProps = {
  label: string;
  value: number;
  values: number[];
  name: (value: number) => string;
  onChange: (value: number) => void;
};

function Choice({ label, value, values, name, onChange }: ChoiceProps) {
  const id = useId();
  return (
    <div>
      <label for={id}>{label}</label>
      <select id={id} value={String(value)} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {values.map((option) => (
          <option key={option} value={String(option)}>
            {name(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

function Preview({ bytes }: { bytes: Uint8Array }) {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(new Blob([bytes as BlobPart], { type: 'image/gif' }));
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [bytes]);
  return url ? <img src={url} alt={t({ ja: 'できあがった GIF', en: 'The finished GIF' })} /> : null;
}

function weight(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
