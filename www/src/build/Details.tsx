import { CircleCheck } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { Problem } from '../core';
import { t, userText } from '../i18n';
import { catalogue } from '../shell/game';
import { href } from '../shell/router';
import { ProblemList } from '../ui';
import './details.css';
import { RobotChoice } from './RobotChoice';
import { words } from './words';
import type { Workbench } from './workbench';

type Props = { bench: Workbench; onProblem: (problem: Problem) => void; children: ComponentChildren };

/** The column beside the blocks: problems, notes and the robot. */
export function Details({ bench, onProblem, children }: Props) {
  const { notes } = bench.file.value;
  const problems = bench.problems.value;
  const { loose, excess } = bench.layout.value;
  return (
    <div class="build-details" id="build-details">
      <section class="build-card build-problems" aria-label={t(words.problems)}>
        <h2 aria-live="polite">
          {problems.length === 0 ? (
            <>
              <CircleCheck size={18} class="build-fine" aria-hidden />
              {t(words.noProblems)}
            </>
          ) : (
            <>
              {t(words.problems)} <ProblemCount bench={bench} />
            </>
          )}
        </h2>
        {problems.length > 0 && <ProblemList problems={problems} onSelect={onProblem} />}
        {bench.firstError.value && <p class="muted">{t(words.errorsStop)}</p>}
        {loose.length > 0 && <p class="muted">{t(words.loose(loose.length))}</p>}
        {excess.length > 0 && <p class="muted">{t(words.undrawn(excess.length))}</p>}
      </section>
      <div class="build-tools">{children}</div>
      <section class="build-card build-about">
        <label class="build-notes">
          <span>{t(words.notes)}</span>
          <textarea
            value={userText(notes)}
            placeholder={t(words.notesHint)}
            onInput={(event) => bench.typeNotes(event.currentTarget.value)}
          />
        </label>
        {catalogue.value.robot.length > 0 && <RobotChoice bench={bench} />}
      </section>
      <p class="build-hint muted">
        {t(words.howItWorks)} <a href={href('help', ['priority'])}>{t(words.readMore)}</a>
      </p>
    </div>
  );
}

export function ProblemCount({ bench }: { bench: Workbench }) {
  const count = bench.problems.value.length;
  const tone = bench.firstError.value ? 'build-count-error' : '';
  return count > 0 ? <span class={`build-count ${tone}`}>{count}</span> : null;
}
