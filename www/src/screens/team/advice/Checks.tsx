import { useMemo } from 'preact/hooks';
import { t } from '../../../base/i18n';
import { percent } from '../../../base/i18n/figures';
import { href } from '../../../base/router';
import { Notice, ProblemList, Progress } from '../../../base/ui';
import { usePoll } from '../../../shared/evaluation/poll';
import { checksOf, rowOf } from './checks';
import { type Finding, nameAt } from './finding';

/** The same robots and plans with one assumption changed at a time. */
export function Checks({ finding }: { finding: Finding }) {
  const { advice } = finding;
  const { checks, places, request } = useMemo(() => checksOf(finding), [advice]);
  const run = usePoll(request);
  const each = request.plans.length / checks.length;
  const rows = checks.map((check, at) => ({
    ...check,
    figures: rowOf(run.points.value.slice(at * each, (at + 1) * each), places.length),
  }));
  const [best = 0] = advice.leaders;
  const overturned = rows
    .filter(({ figures }) => figures?.isBeaten(places.indexOf(best)))
    .map(({ name }) => t(name));
  const [title, name, list] = [
    t({ ja: '前提が違っても同じ結論？', en: 'Does it hold?' }),
    nameAt(advice, best),
    overturned.join(t({ ja: '／', en: '; ' })),
  ];
  const sheet = t({ ja: '前提ごとの勝率', en: 'Win rates by assumption' });
  return (
    <section class="card stack" aria-label={title}>
      <h3>{title}</h3>
      <p class="muted">
        {t({
          ja: '作戦はそのままで、前提を 1 つずつ変えた勝率です（除去した桜の読み方は平均）。上の表より少ない試合で測るので、少しずれます。▲ は、この作戦どうしではっきり 1 位のものです（探索の運は入っていません）。',
          en: 'The same plans with one assumption changed at a time, averaged over the readings of removed sakura. It plays fewer matches than the table above, so the figures differ a little. ▲ clearly leads with these plans, leaving out the luck of the search.',
        })}
      </p>
      {run.state.value === 'running' && (
        <Progress label={t({ ja: '確認中', en: 'Checking' })} value={run.fraction} />
      )}
      {run.problems.value.length > 0 && <ProblemList problems={run.problems.value} />}
      {run.state.value === 'done' && (
        <Notice tone={list ? 'warning' : 'success'}>
          {t(
            list
              ? {
                  ja: `次の場合は、「${name}」より良い候補があります: ${list}`,
                  en: `Another candidate beats “${name}” with: ${list}`,
                }
              : {
                  ja: `どの場合も、「${name}」をはっきり上回る候補はありません。`,
                  en: `In no case does another candidate clearly beat “${name}”.`,
                },
          )}
        </Notice>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table is scrolled by keyboard */}
      <section class="advice-sheet" tabIndex={0} aria-label={sheet}>
        <table class="advice-checks numeric">
          <thead>
            <tr>
              <th scope="col">{t({ ja: '前提', en: 'Assumption' })}</th>
              {places.map((place) => (
                <th key={place} scope="col">
                  {nameAt(advice, place)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, option, figures }) => (
              <tr key={name.en}>
                <th scope="row">
                  {option ? <a href={href('help', ['rules', option])}>{t(name)}</a> : t(name)}
                </th>
                {places.map((place, column) => {
                  const rate = figures ? percent(figures.rates[column] ?? 0) : '—';
                  return <td key={place}>{figures?.leader === column ? <b>▲ {rate}</b> : rate}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </section>
  );
}
