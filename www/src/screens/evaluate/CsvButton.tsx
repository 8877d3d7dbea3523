import { Download } from 'lucide-preact';
import { lang, nameOf, type Text, t } from '../../base/i18n';
import { Button, download } from '../../base/ui';
import type { EvaluationRun } from '../../shared/evaluation/run';
import { csvWith } from '../../shared/team/basis';
import { basisOf } from './basis';

/** Saves an evaluation's table as it stands, with its conditions. `kind` ends the file's name. */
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
      onClick={() => download(csvWith(run.csv(lang.peek()), basisOf(run)), `${subject} ${t(kind)}`, 'csv')}
    >
      CSV
    </Button>
  );
}
