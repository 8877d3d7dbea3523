import { computed, useComputed } from '@preact/signals';
import { Pause } from 'lucide-preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Briefing, core, type MatchRequest } from '../../../base/core';
import { nameOf, t } from '../../../base/i18n';
import { href, navigate } from '../../../base/router';
import { Button, ProblemList, Spinner } from '../../../base/ui';
import { runJob } from '../../../shared/work/workers';
import { viewerOf } from '..';
import { turnToReview } from '../Details';
import { seconds } from '../times';
import { Clocked } from './clocked';
import { focusFirst, Pad, type Picture, usePauseWhenHidden } from './Pad';
import { keepDrill } from './progress';
import { Result, type Ways } from './Result';
import { words } from './words';

/** An order that was not doable is told for this long. */
const TOLD_MS = 2500;

function drawMatch({ strategy, settings, rivals }: Briefing): MatchRequest {
  const blue = core.drawRival(rivals, settings, Math.random());
  return { red: strategy, blue, settings, seed: Math.floor(Math.random() * 10_000) };
}

/** A match against one of our rivals, while the clock runs. */
export function WholeMatch({ briefing, ...ways }: Ways & { briefing: Briefing }) {
  const match = useMemo(() => drawMatch(briefing), []);
  const drill = useMemo(
    () =>
      new Clocked(
        match,
        (it) => runJob('recordMatch', it),
        (draw) => requestAnimationFrame(draw),
      ),
    [],
  );
  useLayoutEffect(() => () => drill.free(), [drill]);
  usePauseWhenHidden(drill.clock);
  const picture: Picture = useMemo(
    () =>
      computed(() => drill.course.value && { replay: drill.course.value.replay, ms: drill.clock.ms.value }),
    [drill],
  );
  const [orders, isRunning] = [drill.orders.value, drill.clock.playing.value];
  const aspect = useComputed(() => drill.course.value?.replay.aspect()).value;
  const hasBegun = useComputed(() => drill.clock.ms.value > 0).value;
  if (drill.problems.value.length > 0) return <ProblemList problems={drill.problems.value} />;
  if (!aspect) return <Spinner label={t({ ja: '準備しています', en: 'Getting ready' })} />;

  const waiting = (
    <section class="drill-panel card" ref={focusFirst}>
      <h2>
        {t(
          hasBegun
            ? { ja: '一時停止中', en: 'Paused' }
            : { ja: `相手: ${nameOf(match.blue)}`, en: `Against ${nameOf(match.blue)}` },
        )}
      </h2>
      <p>
        {t({
          ja: 'うちは赤です。ボタン、キー、絵の中の場所で指示します。「置く」は 1 本ごとに押します。動作の途中には、次の指示を 1 つだけ出しておけます。',
          en: 'We are red. Give orders by button, by key or on the field. Press Place once for each bottle. During an action you can give one order ahead.',
        })}
      </p>
      <div class="row">
        <Button variant="primary" onClick={() => drill.clock.play()}>
          {t(hasBegun ? words.resume : words.start)}
        </Button>
        <Button variant="quiet" onClick={ways.onBack}>
          {t(words.quit)}
        </Button>
      </div>
    </section>
  );
  return (
    <Pad
      picture={picture}
      aspect={aspect}
      orders={orders}
      isOpen={() => isRunning}
      onOrder={({ call }) => drill.order(call)}
      status={<Status drill={drill} />}
    >
      {drill.isOver.value ? <Finish drill={drill} briefing={briefing} {...ways} /> : !isRunning && waiting}
    </Pad>
  );
}

function Status({ drill: { course, clock } }: { drill: Clocked }) {
  const ms = useComputed(() => clock.ms.value - (clock.playing.value ? clock.ms.value % 100 : 0)).value;
  const moment = course.value?.replay.at(ms);
  const dropped = course.value?.record.person?.practice?.dropped.findLast(
    ([at]) => at <= ms && ms < at + TOLD_MS,
  );
  const doing = dropped?.[1] ?? moment?.decisions[0]?.action;
  return (
    <>
      <b class="numeric" role="timer">
        {seconds(ms)}
      </b>
      <span class="numeric">{moment?.score.join(' : ')}</span>
      <span class="drill-doing" data-dropped={Boolean(dropped)}>
        {doing && clock.playing.value && t(doing)}
      </span>
      <Button
        variant="quiet"
        icon={Pause}
        iconOnly
        disabled={!clock.playing.value}
        onClick={() => clock.pause()}
      >
        {t({ ja: '一時停止', en: 'Pause' })}
      </Button>
    </>
  );
}

function Finish({ drill, briefing, ...ways }: Ways & { drill: Clocked; briefing: Briefing }) {
  const course = drill.course.peek();
  const { orders = [], idle_ms = 0 } = course?.record.person?.practice ?? {};
  const differing = orders.flatMap(({ instead, ...order }) => (instead ? [{ ...order, instead }] : []));
  const figures = { agreed: orders.length - differing.length, asked: orders.length, lost_ms: idle_ms };
  const result = useMemo(() => course?.replay.summary().result, [course]);
  const viewer = viewerOf(briefing.strategy.game);
  useLayoutEffect(() => {
    keepDrill(briefing, { kind: 'match', ...figures });
    if (course) void viewer.handPlayed.load().then(() => viewer.handPlayed.keep(course.request));
  }, []);
  if (!course || !result) return null;

  const open = (ms: number) => {
    turnToReview();
    viewer.visit(course.request, ms, { reopened: true });
    navigate(href('match'));
  };
  const review = (
    <Button variant="primary" onClick={() => open(0)}>
      {t({ ja: '振り返る', en: 'Review it' })}
    </Button>
  );
  return (
    <Result title={t(result)} figures={figures} first={review} {...ways}>
      {differing.map(({ ms, did, instead }) => (
        <li key={ms}>
          <button type="button" class="review-text" onClick={() => open(ms)}>
            {t({
              ja: `${seconds(ms)} 秒: ${did.ja}（カードは「${instead.ja}」）`,
              en: `${seconds(ms)} s: ${did.en} (the card: ${instead.en})`,
            })}
          </button>
        </li>
      ))}
    </Result>
  );
}
