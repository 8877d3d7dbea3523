import { Download, Play } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../base/i18n';
import { Button, download, ProblemList, Progress } from '../../base/ui';
import type { Found, Question, Study } from './study';

type Props = { study: Study; request: Question; children: (found: Found) => ComponentChildren };

/** Works on `request` for as long as it is shown, and then shows what was found. */
export function Answer({ study, request, children }: Props) {
  useLayoutEffect(() => {
    void study.ask(request);
    return () => study.stop();
  }, [study, JSON.stringify(request)]);
  const state = study.state.value;
  if (state.is === 'done') return <>{children(state)}</>;
  if (state.is === 'running') {
    const label = t({ ja: '試合を計算しています', en: 'Playing the matches' });
    return <Progress label={label} value={state.progress} onCancel={() => study.stop()} />;
  }
  return (
    <>
      {state.is === 'failed' && (
        <div role="alert">
          <ProblemList problems={state.problems} />
        </div>
      )}
      <div>
        <Button variant="primary" icon={Play} usesFields onClick={() => study.ask(request)}>
          {t({ ja: 'もう一度調べる', en: 'Measure again' })}
        </Button>
      </div>
    </>
  );
}

export function CsvButton({ found: { findings, csv } }: { found: Found }) {
  const topic = t(findings.curve?.label ?? { ja: '改良点', en: 'what to improve' });
  return (
    <Button icon={Download} onClick={() => download(t(csv), `${t(findings.subject)} ${topic}`, 'csv')}>
      {t({ ja: 'CSV に書き出す', en: 'Export CSV' })}
    </Button>
  );
}

export function Sentences({ of, muted }: { of: Found['findings']['conclusions']; muted?: boolean }) {
  return (
    <ul class={`robots-sentences ${muted ? 'muted' : ''}`}>
      {of.map((sentence) => (
        <li key={sentence.en}>{t(sentence)}</li>
      ))}
    </ul>
  );
}
