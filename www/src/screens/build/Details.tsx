import { CircleCheck } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { Problem } from '../../base/core';
import { t, userText } from '../../base/i18n';
import { href } from '../../base/router';
import { ProblemList } from '../../base/ui';

import './details.css';
import { MadeFor } from './MadeFor';
import type { BuildState } from './state';
import { words } from './words';

type Props = {
  build: BuildState;
  onProblem: (problem: Problem) => void;
  suggestions: ComponentChildren;
  children: ComponentChildren;
};

/** The column beside the blocks: problems, suggestions, tools and notes. */
export function Details({ build, onProblem, suggestions, children }: Props) {
  const { notes } = build.file.value;
  const problems = build.listed.value;
  const { loose, excess } = build.layout.value;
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
              {t(words.problems)} <ProblemCount build={build} />
            </>
          )}
        </h2>
        {problems.length > 0 && <ProblemList problems={problems} onSelect={onProblem} />}
        {build.firstError.value && <p class="muted">{t(words.errorsStop)}</p>}
        {loose.length > 0 && <p class="muted">{t(words.loose(loose.length))}</p>}
        {excess.length > 0 && <p class="muted">{t(words.undrawn(excess.length))}</p>}
      </section>
      {suggestions}
      <MadeFor build={build} />
      <div class="build-tools">{children}</div>
      <section class="build-card build-about">
        <label class="build-notes">
          <span>{t(words.notes)}</span>
          <textarea
            value={userText(notes)}
            placeholder={t(words.notesHint)}
            onInput={(event) => build.typeNotes(event.currentTarget.value)}
          />
        </label>
      </section>
      <p class="build-hint muted">
        {t(words.howItWorks)} <a href={href('help', ['priority'])}>{t(words.readMore)}</a>
      </p>
    </div>
  );
}

export function ProblemCount({ build }: { build: BuildState }) {
  const count = build.listed.value.length;
  const tone = build.firstError.value ? 'build-count-error' : '';
  return count > 0 ? <span class={`build-count ${tone}`}>{count}</span> : null;
}
