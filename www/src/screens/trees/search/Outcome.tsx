import { Wrench } from 'lucide-preact';
import type { StrategyFile } from '../../../base/core';
import { core } from '../../../base/core';
import { nameOf, t } from '../../../base/i18n';
import { percent } from '../../../base/i18n/figures';
import { href, navigate } from '../../../base/router';
import { Button, Notice } from '../../../base/ui';
import { ByReading } from '../../../shared/evaluation/Appraisal';
import { Change } from '../../../shared/evaluation/Change';
import { pollOf, readingsOf, usePoll } from '../../../shared/evaluation/poll';
import { forAdvice } from '../../../shared/handover';
import { basisOf } from '../../../shared/search/basis';
import type { Snapshot } from '../../../shared/search/searcher';
import { ours } from '../../../shared/team';
import { type Basis, differences } from '../../../shared/team/basis';
import { driving, hasRobots } from '../../../shared/team/conditions';
import { MeasuredWith, OutOfDate } from '../../../shared/team/MeasuredWith';
import { Exhibit } from '../../../shared/trees/Exhibit';
import { Plans } from '../../../shared/trees/Plans';
import { Record } from '../../../shared/trees/Record';
import type { Form } from './form';
import { HistoryChart } from './HistoryChart';
import { Mix } from './Mix';
import { Review } from './Review';

type Props = { snapshot: Snapshot; form?: Form; onAgain?: () => void };

/** What a search has found so far, under the conditions that it was asked with. */
export function Outcome({ snapshot, form, onAgain }: Props) {
  const { progress, findings } = snapshot;
  const basis = basisOf(snapshot);
  const rate =
    findings?.search === 'tree'
      ? findings.mean
      : findings?.search === 'advise'
        ? findings.robots[0]?.rate
        : undefined;
  return (
    <>
      <OutOfDate basis={basis} changed={form?.changedSince(snapshot.request)} onAgain={onAgain} />
      <section class="card stack trees-status">
        {progress.finished && <h3>{t({ ja: '探索が終わりました', en: 'The search has ended' })}</h3>}
        <MeasuredWith basis={basis} />
        {progress.history.length > 0 && (
          <details open={!progress.finished}>
            <summary>{t({ ja: '探索の経過', en: 'How it went' })}</summary>
            <HistoryChart progress={progress} />
          </details>
        )}
      </section>
      {form && rate !== undefined && rate < 0.5 && hasRobots(basis.game) && <OutOfReach form={form} />}
      <Found snapshot={snapshot} basis={basis} />
    </>
  );
}

function Found({ snapshot: { request, progress, findings }, basis }: { snapshot: Snapshot; basis: Basis }) {
  if (findings?.search === 'tune') return <Review request={request} findings={findings} />;
  if (findings?.search === 'coevolve') return <Mix basis={basis} findings={findings} />;
  const [robot, start] = [progress.advice?.robots[0], request.starts?.[0]];
  if (robot) {
    const compares = start && progress.finished && differences(basis, ours.value).length === 0;
    return (
      <Plans
        robot={robot}
        basis={basis}
        aside={({ strategy }, reading) =>
          compares && <Gain from={start} to={strategy} reading={reading} basis={basis} />
        }
      />
    );
  }
  const measured = findings?.search === 'tree' ? findings : undefined;
  const file = measured?.strategy ?? progress.best;
  if (!file) return null;
  const title = measured
    ? { ja: '見つかった決定木', en: 'The tree that was found' }
    : { ja: 'ここまでの最良', en: 'The best so far' };
  return (
    <section class="card stack">
      <h3>{t(title)}</h3>
      <Exhibit file={driving(file, basis.settings.red_robot)} basis={basis}>
        {measured && <Record {...measured} />}
        {measured?.rivals && (
          <>
            <h4>
              {t({
                ja: '探索で会っていない想定のライバルには',
                en: 'Against typical rivals that it never met',
              })}
            </h4>
            <ByReading rates={measured.rivals} />
          </>
        )}
      </Exhibit>
    </section>
  );
}

/** What the plan gains on the one that the search started from, as Build's live rate measures both. */
function Gain({
  from,
  to,
  reading,
  basis,
}: {
  from: StrategyFile;
  to: StrategyFile;
  reading: string;
  basis: Basis;
}) {
  const conditions = { ...ours.value, rivals: basis.rivals ?? ours.value.rivals };
  const readings = readingsOf(conditions).map(({ choice }) => choice.name);
  const all = pollOf([from, to], conditions);
  const run = usePoll({
    ...all,
    plans: all.plans.filter((_, at) => readings[at % readings.length] === reading),
  });
  const [[before, after], [was, is]] = [run.points.value, run.rates.value];
  const change = before && after && core.difference(after, before);
  if (!change || !was || !is) return null;
  const [name, rates] = [nameOf(from), `${percent(was.rate)} → ${percent(is.rate)}`];
  return (
    <p class="trees-gain numeric">
      {t({
        ja: `「${name}」と比べると、「作戦を作る」の勝率は ${rates} `,
        en: `Beside “${name}”, the rate in Build goes ${rates} `,
      })}
      <Change difference={change} />
    </p>
  );
}

function OutOfReach({ form: { opponents } }: { form: Form }) {
  function ask() {
    forAdvice.leave({ group: opponents.group.peek(), picked: opponents.picked.peek() });
    navigate(href('team', ['advice']));
  }

  const button = (
    <Button icon={Wrench} onClick={ask}>
      {t({ ja: '機体のどこを変えれば勝てるか調べる', en: 'Find the change to the robot that would' })}
    </Button>
  );
  return (
    <Notice actions={button}>
      {t({
        ja: 'この機体でこの相手に勝ち越せる作戦は、見つかりませんでした。',
        en: 'No plan was found that beats these opponents on this robot.',
      })}
    </Notice>
  );
}
