import './suggestions.css';
import { useSignalEffect } from '@preact/signals';
import { Lightbulb } from 'lucide-preact';
import type { ComponentChildren, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { core, type Example, type Proposal, type StrategyFile, type Suggestion } from '../../base/core';
import { t } from '../../base/i18n';
import { signed } from '../../base/i18n/figures';
import { Button, Progress, toast } from '../../base/ui';
import { withoutLayout } from '../../shared/blocks/layout';
import { openMatch } from '../../shared/handover';
import { settingsOf } from '../../shared/team/conditions';
import { openConditions } from '../../shared/team/visit';
import { readingName } from '../../shared/team/words';
import type { BlockEditor } from './editor/BlockEditor';
import type { BuildState } from './state';
import { requestFor, suggesting } from './suggesting';
import { words } from './words';

type Props = { build: BuildState; editor: RefObject<BlockEditor | null> };

/** The search begins once the user has left the blocks alone for this long. */
const PAUSE_MS = 1200;

/** Tested edits of the open strategy, which arrive by themselves. */
export function Suggestions({ build, editor }: Props) {
  const [file, conditions, isFaulty] = [
    build.file.value,
    openConditions.value,
    Boolean(build.firstError.value),
  ];
  const key = useMemo(() => JSON.stringify(requestFor(file, conditions)), [file.blocks, conditions]);
  const isQuick = useMemo(() => !isFaulty && core.isQuick(file), [key, isFaulty]);
  useLayoutEffect(() => {
    suggesting.turnTo(key);
    return () => suggesting.turnTo('');
  }, [key]);
  const run = suggesting.run.value;
  const isDue = isQuick && !run && !build.isMeasuring.value;
  useEffect(() => {
    const timer = isDue ? setTimeout(() => suggesting.start(key), PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [key, isDue]);
  useSignalEffect(() => {
    build.found.value = suggesting.run.value?.findings.value ?? null;
  });
  if (isFaulty) return null;

  const { suggestions = [], standstill, none } = run?.findings.value ?? {};
  const [state, [failure] = []] = [run?.state.value, run?.problems.value];
  return (
    <section
      class="build-card suggestions"
      aria-label={t(words.suggestions)}
      aria-busy={isDue || state === 'running'}
    >
      <h2>
        <Lightbulb size={18} aria-hidden />
        {t(words.suggestions)}
      </h2>
      <ul>
        {standstill && (
          <Offer proposal={standstill.cure} build={build} editor={editor}>
            <span class="suggestion-cure">{t({ ja: '止まったままを直す', en: 'Ends the standstill' })}</span>
          </Offer>
        )}
        {suggestions.map((suggestion) => (
          <Offer
            key={suggestion.text.en}
            proposal={suggestion}
            example={suggestion.example}
            build={build}
            editor={editor}
          >
            <Gain suggestion={suggestion} />
          </Offer>
        ))}
      </ul>
      {(failure || none) && <p class="muted">{t(failure?.message ?? none ?? words.suggestions)}</p>}
      {run && state === 'running' && (
        <Progress
          label={t({ ja: '変更を試しています', en: 'Trying edits' })}
          value={run.fraction}
          onCancel={() => run.pause()}
        />
      )}
      {!run && isQuick && (
        <p class="muted">{t({ ja: '手を止めると探します。', en: 'They arrive when you pause.' })}</p>
      )}
      {(run ? state === 'paused' : !isQuick) && (
        <Button onClick={() => suggesting.start(key)}>{t({ ja: '変更を探す', en: 'Look for edits' })}</Button>
      )}
    </section>
  );
}

function Gain({ suggestion: { gain, interval, readings } }: { suggestion: Suggestion }) {
  const each = readings.length > 0 ? readings : [{ name: '', gain, interval }];
  return each.map(({ name, gain, interval: [low, high] }) => (
    <span
      key={name}
      class="numeric"
      title={t({
        ja: `95% 区間 ${signed(low)}〜${signed(high)}`,
        en: `95% interval ${signed(low)} to ${signed(high)}`,
      })}
    >
      {name ? readingName({ name }) : t({ ja: '勝率', en: 'Win rate' })}{' '}
      <b class="suggestion-gain" data-loses={gain < 0}>
        {signed(gain)}
      </b>
    </span>
  ));
}

type OfferProps = Props & { proposal: Proposal; example?: Example; children: ComponentChildren };

function Offer({ proposal, example, build, editor, children }: OfferProps) {
  const [show, hide] = [() => editor.current?.preview(proposal), () => editor.current?.preview(null)];
  useEffect(() => hide, []);
  const edited = () => ({ ...build.file.peek(), blocks: proposal.strategy.blocks });

  function apply() {
    hide();
    build.edit(edited());
    toast(
      { ja: '変更を入れました', en: 'The edit is in' },
      { action: { label: words.undo, run: () => build.undo() } },
    );
  }

  function watch({ opponent, seed, side }: Example, file: StrategyFile) {
    hide();
    const [red, blue] = side === 'red' ? [withoutLayout(file), opponent] : [opponent, withoutLayout(file)];
    openMatch({ red, blue, seed, settings: settingsOf(openConditions.peek()) }, 0, { us: side });
  }

  return (
    <li
      onPointerEnter={({ pointerType }) => pointerType === 'touch' || show()}
      onPointerLeave={({ pointerType }) => pointerType === 'touch' || hide()}
    >
      <button type="button" class="suggestion-text" onClick={show} onFocus={show} onBlur={hide}>
        {t(proposal.text)}
      </button>
      <p class="suggestion-figures">{children}</p>
      <div class="suggestion-actions">
        <Button variant="primary" once onClick={apply}>
          {t({ ja: '入れる', en: 'Apply' })}
        </Button>
        {example && [
          <Button key="before" variant="quiet" onClick={() => watch(example, build.file.peek())}>
            {t({ ja: '前の試合', en: 'Match before' })}
          </Button>,
          <Button key="after" variant="quiet" onClick={() => watch(example, edited())}>
            {t({ ja: '後の試合', en: 'Match after' })}
          </Button>,
        ]}
      </div>
    </li>
  );
}
