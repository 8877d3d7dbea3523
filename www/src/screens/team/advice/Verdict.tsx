import { Bot, ChevronDown, Download, Image, Link, Printer } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { lang, t } from '../../../base/i18n';
import { percent } from '../../../base/i18n/figures';
import { Button, download } from '../../../base/ui';
import { inRange } from '../../../shared/evaluation/Appraisal';
import { RateBar } from '../../../shared/evaluation/RateBar';
import { rescue } from '../../../shared/library/rescue';
import { LinkDialog } from '../../../shared/links/LinkDialog';
import { inFull, withGame } from '../../../shared/robots';
import { csvWith } from '../../../shared/team/basis';
import type { Conditions } from '../../../shared/team/conditions';
import { MeasuredWith } from '../../../shared/team/MeasuredWith';
import { readingName } from '../../../shared/team/words';
import { Plans } from '../../../shared/trees/Plans';
import type { SearchRun } from '../../../shared/work/search';
import { Checks } from './Checks';
import { type Finding, findingLink, nameAt, ranked, readingsIn, robotAt, sentencesOf } from './finding';
import { gainInWords, pictureOf, WHAT_TO_BUILD } from './picture';

type Props = {
  finding: Finding;
  /** The search that found it, if that was here; else the conditions of whoever sent it. */
  run?: SearchRun;
  visit?: Conditions;
};

/** Every candidate and "change nothing" together, with the verdict. It prints as a handout. */
export function Verdict({ finding, run, visit }: Props) {
  const { advice, basis } = finding;
  const [shown, setShown] = useState(0);
  const [verdict, ...grounds] = sentencesOf(advice);
  const [readings, robot] = [readingsIn(advice), advice.robots[shown] ?? advice.robots[0]];
  const title = t({ ja: '結論', en: 'Verdict' });
  return (
    <>
      <section class="card stack advice-report" aria-label={title}>
        <div class="advice-verdict" data-clear={!advice.partial && advice.winner !== null} role="status">
          <strong>{verdict}</strong>
          {grounds.map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </div>
        <ol class="advice-rows" style={{ '--readings': readings.length }}>
          <li class="advice-row muted" aria-hidden>
            <span>
              {t({ ja: '行を押すと、その作戦が下に出ます', en: 'Press a row for its plans, below' })}
            </span>
            {readings.map((name) => (
              <span key={name}>{readingName({ name })}</span>
            ))}
          </li>
          {ranked(advice).map((place) => (
            <li key={place}>
              <button
                type="button"
                class="advice-row"
                aria-pressed={place === shown}
                onClick={() => setShown(place)}
              >
                <b>
                  <ChevronDown size={16} aria-hidden /> <bdi>{nameAt(advice, place)}</bdi>
                </b>
                {readings.map((name) => {
                  const plan = advice.robots[place]?.readings[name];
                  return (
                    plan && (
                      <span key={name} class="advice-figures numeric">
                        <span class="visually-hidden">{readingName({ name })}</span>
                        <span>
                          <strong>{percent(plan.rate)}</strong>{' '}
                          <span class="muted">({inRange(plan.interval)})</span>
                        </span>
                        <span class="muted">{gainInWords(plan)}</span>
                        <RateBar rate={plan.rate} interval={plan.interval} />
                      </span>
                    )
                  );
                })}
              </button>
            </li>
          ))}
        </ol>
        <p class="muted">
          {t({
            ja: 'かっこの中は 95% 区間、+ と − は「何も変えない」との差（ポイント）です。',
            en: 'Brackets hold the 95% interval; + and − are points gained over changing nothing. ',
          })}
          {!advice.unseen &&
            t({
              ja: '探索と同じ相手で測ったので、ほかの相手にはこれほど勝てません。',
              en: 'These are the opponents that the search met, so expect less against others.',
            })}
        </p>
        <MeasuredWith basis={basis} />
        <Exports finding={finding} run={run} />
      </section>
      {advice.unseen && !advice.partial && advice.robots.length > 1 && <Checks finding={finding} />}
      <div class="stack advice-screen-only">
        {robot && <Plans robot={robot} basis={basis} visit={visit} />}
      </div>
    </>
  );
}

function Exports({ finding, run }: Props) {
  const [isLinking, setLinking] = useState(false);
  const { advice, basis } = finding;
  const stem = t({ ja: '何を作る', en: 'what to build' });
  const robots = () => advice.robots.map((_, place) => withGame(inFull(robotAt(advice, place))));
  return (
    <div class="row advice-screen-only">
      <Button
        icon={Image}
        once
        onClick={() => pictureOf(finding).then((png) => png && download(png, stem, 'png'))}
      >
        {t({ ja: '画像', en: 'Picture' })}
      </Button>
      <Button icon={Link} onClick={() => setLinking(true)}>
        {t({ ja: 'リンク', en: 'Link' })}
      </Button>
      <Button icon={Printer} onClick={() => print()}>
        {t({ ja: '印刷', en: 'Print' })}
      </Button>
      {run && (
        <Button
          icon={Download}
          once
          onClick={() => download(csvWith(run.search.csv(lang.peek()) ?? '', basis), stem, 'csv')}
        >
          CSV
        </Button>
      )}
      <Button variant="quiet" icon={Bot} once onClick={() => rescue(robots())}>
        {t({ ja: '機体のファイル', en: 'The robots’ files' })}
      </Button>
      {isLinking && (
        <LinkDialog
          title={t(WHAT_TO_BUILD)}
          about={t({
            ja: '結果と条件と作戦がリンクに入っていて、開いた人には計算し直さずに同じ数字が出ます。どこにもアップロードされません。',
            en: 'The link holds the figures, their conditions and the plans, so whoever opens it sees the same without waiting. Nothing is uploaded.',
          })}
          make={() => findingLink(finding)}
          onClose={() => setLinking(false)}
        />
      )}
    </div>
  );
}
