import './advice.css';
import { Scale } from 'lucide-preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SearchRequest } from '../../../base/core';
import { type Text, t } from '../../../base/i18n';

import { href, navigate } from '../../../base/router';
import { Button, Notice, ProblemList } from '../../../base/ui';
import { Check } from '../../../base/ui/Checklist';
import { Confirm } from '../../../base/ui/Confirm';
import { CountField } from '../../../base/ui/NumberField';
import { useAttempt } from '../../../base/ui/useAttempt';
import { forAdvice } from '../../../shared/handover';
import { DraftsLeftOut, OpponentPicker } from '../../../shared/opponents/OpponentPicker';
import { basisOf } from '../../../shared/search/basis';
import { SearchStatus } from '../../../shared/search/SearchStatus';
import { type Snapshot, searcherOf } from '../../../shared/search/searcher';
import { ours } from '../../../shared/team';
import { type Line, sameNumbers } from '../../../shared/team/basis';
import { OutOfDate } from '../../../shared/team/MeasuredWith';
import { TeamLine } from '../../../shared/team/TeamLine';
import { listed } from '../../../shared/team/words';
import { Intro } from '../Intro';
import { numbers, sourceOf } from '../measured';
import { uses } from '../mechanisms';
import { Candidates } from './Candidates';
import type { Finding } from './finding';
import { addOption, candidates, ourEntered } from './options';
import { WHAT_TO_BUILD } from './picture';
import { adviceRequest, matches, opponents, QUICK_MATCHES, seed, startsFromOwn } from './question';
import { Verdict } from './Verdict';

/** Which change to our robot is worth most, each with a plan of its own. */
export function AdvicePage() {
  const searcher = searcherOf(ours.value.game, 'advice');
  const [snapshot, run] = [searcher.snapshot.value, searcher.run.value];
  const { problems, attempt } = useAttempt();
  const [isAsking, setAsking] = useState(false);
  const results = useRef<HTMLDivElement>(null);

  const start = () =>
    attempt(() => {
      void searcher.start(adviceRequest());
      setTimeout(() => results.current?.scrollIntoView({ block: 'start', behavior: 'smooth' }));
    });
  const ask = () => (searcher.snapshot.peek() ? setAsking(true) : start());

  useEffect(() => {
    const against = forAdvice.take();
    if (!against) return;
    opponents.group.value = against.group;
    opponents.picked.value = against.picked;
    matches.value = QUICK_MATCHES;
    addOption({ steps: true });
    void searcher.restored.then(ask);
  }, []);

  const finding = useMemo(() => snapshot && findingOf(snapshot), [snapshot, ours.value, t(WHAT_TO_BUILD)]);
  return (
    <>
      <div class="stack advice-screen-only">
        <Intro title={WHAT_TO_BUILD}>
          {t({
            ja: '候補のそれぞれに合う作戦を探してから、いまの機体と比べます。数分かかりますが、途中経過が出て、ほかの画面にいても進みます。',
            en: 'Each candidate gets a plan that suits it, and is then compared with the robot as it is. It takes a few minutes, fills in as it goes, and runs on behind other screens. ',
          })}
          <a href={href('help', ['robot', 'compare'])}>{t({ ja: '結果の読み方', en: 'How to read it' })}</a>
        </Intro>
        <section class="card stack" aria-label={t({ ja: '候補', en: 'Candidates' })}>
          <TeamLine rivals eachWay />
          <Candidates />
          <details>
            <summary>{t({ ja: '相手と探し方', en: 'Opponents and effort' })}</summary>
            <div class="team-fields team-wide-fields">
              <OpponentPicker of={opponents} class="team-field" />
              <CountField
                class="team-field"
                label={{ ja: 'シード', en: 'Seed' }}
                of={seed}
                min={0}
                max={Number.MAX_SAFE_INTEGER}
              />
              <CountField
                class="team-field"
                label={{ ja: '試合の数（0 はおまかせ）', en: 'Matches (0: as suits)' }}
                of={matches}
                min={0}
                max={1_000_000_000}
              />
              <Check
                label={t({ ja: '自分の作戦も出発点にする', en: 'Also start from my strategies' })}
                checked={startsFromOwn.value}
                onChange={(on) => {
                  startsFromOwn.value = on;
                }}
              />
            </div>
          </details>
          <DraftsLeftOut of={opponents} />
          {problems.length > 0 && <ProblemList problems={problems} />}
          <div>
            <Button variant={snapshot ? 'plain' : 'primary'} icon={Scale} usesFields once onClick={ask}>
              {t(snapshot ? { ja: '比べ直す', en: 'Compare anew' } : { ja: '比べる', en: 'Compare' })}
            </Button>
          </div>
        </section>
      </div>
      <div ref={results} class="stack advice-results" data-shown={snapshot !== null}>
        <SearchStatus searcher={searcher} />
        {snapshot && (
          <OutOfDate basis={basisOf(snapshot)} changed={otherCandidates(snapshot.request)} onAgain={start} />
        )}
        {finding && run && <Verdict finding={finding} run={run} />}
      </div>
      {isAsking && (
        <Confirm
          title={t({ ja: 'いまの結果を置き換えますか', en: 'Replace this result?' })}
          action={t({ ja: '置き換える', en: 'Replace' })}
          onConfirm={start}
          onClose={() => setAsking(false)}
        >
          {t({
            ja: '比べ直すと、このページの結果は消えます。残したいときは、先にリンクや画像にしてください。',
            en: 'Comparing anew deletes the result on this page. To keep it, first make a link or a picture.',
          })}
        </Confirm>
      )}
    </>
  );
}

function findingOf(snapshot: Snapshot): Finding | undefined {
  const { advice } = snapshot.progress;
  const basis = basisOf(snapshot);
  const isOurs = sameNumbers(basis.game, basis.settings.red_robot, ours.value.robot);
  const entered = ourEntered();
  const guessed = numbers().filter(
    (it) => isOurs && uses(entered.robot, it) && sourceOf(entered, it).isGuess,
  );
  const line: Line = [t({ ja: '推定の数値', en: 'Guessed' }), listed(guessed.map(({ label }) => t(label)))];
  return advice && { advice, basis: { ...basis, more: [...(basis.more ?? []), ...(line[1] ? [line] : [])] } };
}

/** Says so if the candidates are no longer those that were compared, on a robot that still is. */
function otherCandidates({ game, robots = [] }: SearchRequest): Text[] {
  try {
    const now = candidates();
    const areSame = now.length === robots.length && now.every((it, at) => sameNumbers(game, it, robots[at]));
    return areSame || !sameNumbers(game, now[0], robots[0]) ? [] : [{ ja: '候補', en: 'Candidates' }];
  } catch {
    return [];
  }
}

/** A teammate's finding, from a link. */
export function VisitedFinding({ finding }: { finding: Finding }) {
  const { game, settings, rivals = ours.value.rivals } = finding.basis;
  const visit = { game, rivals, rules: settings.rules, variation: settings.variation };
  const back = (
    <Button onClick={() => navigate(href('team', ['advice']))}>
      {t({ ja: 'うちの結果に戻る', en: 'Back to ours' })}
    </Button>
  );
  return (
    <>
      <Notice actions={back}>
        {t({
          ja: 'リンクから開いた、送った人の結果です。うちのチームはそのまま残っています。',
          en: 'This is the sender’s result, from a link. Your own team is untouched.',
        })}
      </Notice>
      <OutOfDate basis={finding.basis} />
      <Verdict finding={finding} visit={visit} />
    </>
  );
}
