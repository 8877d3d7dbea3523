import { Download } from 'lucide-preact';
import { lang, nameOf, type Text, t } from '../../base/i18n';
import { Button, download } from '../../base/ui';
import type { EvaluationRun } from '../../shared/evaluation/run';

/** Saves an evaluation's table as it stands. `kind` ends the file's name. */
export function CsvButton({ run, kind }: { run: EvaluationRun; kind: Text }) {
  const subject = nameOf(run.request.candidates.at(-1)?.strategy ?? {});
  return (
    <Button
      variant="quiet"
      icon={Download}
      usesFields
      once
      aria-label={t({ ja: `${kind.ja}を CSV に書き出す`, en: `Export the ${kind.en} as CSV` })}
      disabled={run.state.value === 'running'}
      onClick={() => download(run.csv(lang.peek()), `${subject} ${t(kind)}`, 'csv')}
    >
      CSV
    </Button>
  );
}
