import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Catalogue, Decision, Lang, StrategyFile } from '../../base/core';
import { Sentence } from './Sentence';
import './BlocksView.css';
import { lang as currentLang, nameOf } from '../../base/i18n';
import { catalogue as currentCatalogue } from '../game';
import { COLOURS, shelfColour } from './colours';
import {
  type Action,
  type Condition,
  isAction,
  listsOf,
  OPERATORS,
  type Statement,
  type Value,
} from './draft';
import { asking, questionIn } from './question';
import { words } from './words';

type Note = Decision['blocks'][number];
/** A bar beside the block at `path`, filled from 0 to 1. An empty one marks its block as idle. */
type Gauge = { path: string; fill: number; label: string };
type Context = { catalogue: Catalogue; lang: Lang; notes: Map<string, Note>; gauges: Map<string, Gauge> };
type Props = { strategy: StrategyFile; notes?: Note[]; gauges?: Gauge[] };

/**
 * A strategy's blocks, read-only, with what one decision made of each. It is plain HTML, so that
 * sentences wrap in a narrow panel and Blockly stays out of playback. It scrolls by itself once
 * its parent limits its height.
 */
export function BlocksView({ strategy, notes = [], gauges = [] }: Props) {
  const catalogue = currentCatalogue.value;
  const lang = currentLang.value;
  const box = useRef<HTMLElement>(null);

  // Playback hands over a new but equal list on most frames.
  const notesKey = JSON.stringify([notes, gauges]);
  const list = useMemo(() => {
    const context = { catalogue, lang, notes: byPath(notes), gauges: byPath(gauges) };
    return <List statements={strategy.blocks as Statement[]} path="blocks" context={context} />;
  }, [strategy, catalogue, lang, notesKey]);

  useLayoutEffect(() => {
    // Measuring lays the page out, so it waits for the frame's other changes.
    queueMicrotask(() => box.current && scrollToChosen(box.current));
  }, [list]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard.
    <section class="blocks-view" ref={box} tabIndex={0} aria-label={nameOf(strategy)}>
      <div class="bv-block bv-hat" style={{ '--colour': COLOURS.hat }}>
        {words.hat[lang]}
      </div>
      {list}
      {strategy.blocks.length === 0 && <p class="bv-note">{words.noBlocks[lang]}</p>}
    </section>
  );
}

function byPath<Mark extends { path: string }>(marks: Mark[]): Map<string, Mark> {
  return new Map(marks.map((mark) => [mark.path, mark]));
}

/** Scrolls the view alone, never the page, and only when the block is out of sight. */
function scrollToChosen(box: HTMLElement) {
  const chosen = box.querySelector('[data-state="chosen"]')?.getBoundingClientRect();
  if (!chosen) return;
  const view = box.getBoundingClientRect();
  if (chosen.top >= view.top && chosen.bottom <= view.bottom) return;
  box.scrollTop += chosen.top - view.top - Math.max(0, view.height - chosen.height) * 0.6;
}

function List({ statements, path, context }: { statements: Statement[]; path: string; context: Context }) {
  return (
    <ol class="bv-list">
      {statements.map((statement, index) => (
        <Item key={index} statement={statement} path={`${path}[${index}]`} context={context} />
      ))}
    </ol>
  );
}

function Item({ statement, path, context }: { statement: Statement; path: string; context: Context }) {
  const { catalogue, lang } = context;
  const note = context.notes.get(path);
  const gauge = context.gauges.get(path);
  const { comment } = statement;
  const remark = statement.disabled
    ? words.unused[lang]
    : note?.state === 'chosen'
      ? `◀ ${words.chosen[lang]}`
      : note && `↳ ${note.note[lang]}`;
  // Only the notes change during playback, and Preact skips what it has drawn before.
  const sentence = useMemo(() => <span>{sentenceOf(statement, context)}</span>, [statement, catalogue, lang]);
  const row = (help?: string) => (
    <div class="bv-row">
      <div class="bv-block" title={help}>
        {sentence}
      </div>
      {remark && <span class="bv-note">{remark}</span>}
      {gauge && (
        <span
          class="bv-gauge"
          data-empty={gauge.fill === 0 || undefined}
          style={{ '--fill': `${gauge.fill * 100}%` }}
        >
          {gauge.label}
        </span>
      )}
      {comment && <span class="bv-comment">{comment}</span>}
    </div>
  );
  const marks = { 'data-path': path, 'data-state': statement.disabled ? 'disabled' : note?.state };

  if (isAction(statement)) {
    const spec = catalogue.blocks.find(({ name }) => name === statement.do);
    return (
      <li {...marks} style={{ '--colour': shelfColour(catalogue, spec?.shelf ?? '') }}>
        {row(spec && words.doable[lang] + spec.doable[lang])}
      </li>
    );
  }
  return (
    <li
      {...marks}
      class="bv-branch"
      style={{ '--colour': 'if' in statement ? COLOURS.branch : COLOURS.memory }}
    >
      {row()}
      {listsOf(statement).map(([key, list]) => [
        key === 'else' && (
          <div key="label" class="bv-block bv-else">
            {words.else[lang]}
          </div>
        ),
        <List key={key} statements={list} path={`${path}.${key}`} context={context} />,
      ])}
    </li>
  );
}

function sentenceOf(statement: Statement, context: Context): ComponentChildren {
  const { lang } = context;
  if (isAction(statement))
    return [actionSentence(statement, context), statement.stick === true && ` ${words.stick[lang]}`];
  if ('in_order' in statement) return words.inOrder[lang];
  return 'times' in statement
    ? [words.times[lang], ' ', valuePhrase(statement.times, context), ' ', words.timesEnd[lang]]
    : [words.if[lang], ' ', conditionPhrase(statement.if, context), ' ', words.ifEnd[lang]];
}

function actionSentence(action: Action, { catalogue, lang }: Context): ComponentChildren {
  const spec = catalogue.blocks.find(({ name }) => name === action.do);
  if (!spec) return `${words.unknown[lang]}: ${action.do}`;
  return (
    <Sentence action={action} classOf={(text) => (Number.isNaN(Number(text)) ? 'bv-choice' : 'bv-number')} />
  );
}

function conditionPhrase(condition: Condition | null, context: Context): ComponentChildren {
  return (
    <span class="bv-condition" style={{ '--colour': COLOURS.condition }}>
      {condition === null ? '…' : conditionWords(condition, context)}
    </span>
  );
}

function conditionWords(condition: Condition, context: Context): ComponentChildren {
  const { catalogue, lang } = context;
  const question = questionIn(catalogue, condition);
  if (question) {
    return [
      asking(question.quantity, lang),
      ' ',
      <span key="answer" class="bv-number">
        {words[question.answer][lang]}
      </span>,
    ];
  }
  if (Array.isArray(condition)) {
    const [left, operator, right] = condition;
    return [valuePhrase(left, context), ` ${OPERATORS[operator]} `, valuePhrase(right, context)];
  }
  if ('not' in condition) {
    return [words.not[lang], ' ', conditionPhrase(condition.not, context), ' ', words.notEnd[lang]];
  }
  if ('ever' in condition) {
    return [words.ever[lang], ' ', conditionPhrase(condition.ever, context), ' ', words.everEnd[lang]];
  }
  const [parts, alone, between] =
    'all' in condition ? [condition.all, words.all, words.and] : [condition.any, words.any, words.or];
  return [
    parts.length < 2 && `${alone[lang]} `,
    parts.map((part, index) => [index > 0 && ` ${between[lang]} `, conditionPhrase(part, context)]),
  ];
}

function valuePhrase(value: Value | null, { catalogue, lang }: Context): ComponentChildren {
  if (typeof value !== 'string') return <span class="bv-number">{value ?? '…'}</span>;
  return catalogue.quantities.find(({ name }) => name === value)?.label[lang] ?? value;
}
