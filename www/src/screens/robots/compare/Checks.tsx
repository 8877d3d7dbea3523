import { Scale } from 'lucide-preact';
import { nameOf, t } from '../../../base/i18n';
import { percent } from '../../../base/i18n/figures';
import { href } from '../../../base/router';
import { Button, Notice, Progress } from '../../../base/ui';
import type { Comparer, Report } from './comparer';
import { RobotTitles } from './RobotTitles';
import type { Bout } from './trial';
import { verdictOf } from './verdict';

function leaderOf(bout: Bout | undefined): 0 | 1 | undefined {
  const verdict = verdictOf(bout?.results.candidates[1]?.difference);
  return verdict.is === 'level' ? undefined : verdict.leader;
}

/** The same comparison with one assumption changed at a time. */
export function Checks({ report, comparer }: { report: Report; comparer: Comparer }) {
  const { trial, bout, checks } = report;
  const work = comparer.work.value;
  const played = checks.filter((check) => check.bout);
  const title = t({ ja: '前提が違っても同じ結論？', en: 'Does it hold?' });
  const rows = [{ name: { ja: 'いまの設定', en: 'As set now' }, option: undefined, bout }, ...played];
  return (
    <section class={`card stack ${played.length ? '' : 'compare-screen-only'}`} aria-label={title}>
      <h3>{title}</h3>
      <p class="muted">
        {t({
          ja: `ルールの読み方などの前提を 1 つずつ変え（${checks.length} 通り）、そのたびに作戦を選び直して比べます。`,
          en: `One assumption at a time is changed, such as a reading of the rules (${checks.length} in all). Each robot picks its strategy afresh.`,
        })}
      </p>
      {work ? (
        <Progress
          label={t({ ja: '確認中', en: 'Checking' })}
          value={work.progress}
          onCancel={() => comparer.cancel()}
        />
      ) : played.length < checks.length ? (
        <div class="compare-screen-only">
          <Button icon={Scale} onClick={() => comparer.check()}>
            {t(
              played.length
                ? { ja: '残りを確かめる', en: 'Check the rest' }
                : { ja: '確かめる', en: 'Check' },
            )}
          </Button>
        </div>
      ) : (
        <Conclusion report={report} />
      )}
      {played.length > 0 && (
        <table class="compare-table numeric">
          <thead>
            <tr>
              <th scope="col">
                {t({ ja: '前提（▲ は運では説明しにくい差）', en: 'Assumption (▲ leads beyond luck)' })}
              </th>
              <RobotTitles robots={trial.robots} />
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, option, bout }) => (
              <tr key={name.en}>
                <th scope="row">
                  {option ? <a href={href('help', ['rules', option])}>{t(name)}</a> : t(name)}
                </th>
                {bout?.results.candidates.map(({ mean }, place) => (
                  <td key={place} title={nameOf(bout.strategies[place] ?? {})}>
                    {leaderOf(bout) === place ? <b>▲ {percent(mean ?? 0)}</b> : percent(mean ?? 0)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

function Conclusion({ report: { trial, bout, checks, margins } }: { report: Report }) {
  const leader = leaderOf(bout);
  const list = (some: Report['checks']) => some.map(({ name }) => t(name)).join(t({ ja: '／', en: '; ' }));
  const changed = list(checks.filter((check) => leaderOf(check.bout) !== leader));
  if (changed) {
    return (
      <Notice tone="warning">
        {t({ ja: `次の場合は結論が変わります: ${changed}`, en: `The answer changes with: ${changed}` })}
      </Notice>
    );
  }
  if (leader === undefined) {
    return (
      <Notice>
        {t({ ja: 'どの場合も、差があるとは言えません。', en: 'It is too close to tell in every case.' })}
      </Notice>
    );
  }
  const name = nameOf(trial.robots[leader]);
  const narrow = list(
    checks.filter((it) => verdictOf(it.bout?.results.candidates[1]?.difference, margins).is !== 'clear'),
  );
  return (
    <Notice tone={narrow ? 'info' : 'success'}>
      {t({ ja: `どの場合も「${name}」が上でした。`, en: `“${name}” is ahead in every case. ` })}
      {narrow &&
        t({
          ja: `ただし次の場合は、作戦しだいで逆転しうる差です: ${narrow}`,
          en: `Another strategy could still turn it round with: ${narrow}`,
        })}
    </Notice>
  );
}
