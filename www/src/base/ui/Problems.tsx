import type { Problem } from '../core';
import { t } from '../i18n';
import { Dialog } from './Dialog';
import { TONE_ICONS } from './Notice';

const MOST_SHOWN = 50;
const SEVERITIES = { error: { ja: 'エラー', en: 'Error' }, warning: { ja: '注意', en: 'Warning' } };

type Props = {
  problems: Problem[];
  /** Makes each problem a button, and leaves out its path since the button leads there. */
  onSelect?: (problem: Problem) => void;
};

export function ProblemList({ problems, onSelect }: Props) {
  const more = problems.length - MOST_SHOWN;
  return (
    <ul class="problems">
      {problems.slice(0, MOST_SHOWN).map((problem, index) => {
        const Icon = TONE_ICONS[problem.severity];
        const place = onSelect ? '' : placeOf(problem);
        const content = (
          <>
            <Icon size={18} role="img" aria-label={t(SEVERITIES[problem.severity])} />
            <span>
              {asSentence(t(problem.message))}
              {place && <code>{place}</code>}
            </span>
          </>
        );
        return (
          <li key={index} class={`tone-${problem.severity}`}>
            {onSelect ? (
              <button type="button" class="problem" onClick={() => onSelect(problem)}>
                {content}
              </button>
            ) : (
              <div class="problem">{content}</div>
            )}
          </li>
        );
      })}
      {more > 0 && <li class="muted">{t({ ja: `ほか ${more} 件`, en: `and ${more} more` })}</li>}
    </ul>
  );
}

/** The core's English begins in lower case, as it does after a path on the command line. */
function asSentence(message: string): string {
  return message.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
}

function placeOf({ path, line, column }: Problem): string {
  const at = line
    ? t({
        ja: `${line} 行目${column ? ` ${column} 文字目` : ''}`,
        en: `line ${line}${column ? `, column ${column}` : ''}`,
      })
    : '';
  return [at, path].filter(Boolean).join(' · ');
}

/** Says why something, such as opening a file, could not be done. */
export function ProblemsDialog(props: { title: string; problems: Problem[]; onClose: () => void }) {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <ProblemList problems={props.problems} />
    </Dialog>
  );
}
