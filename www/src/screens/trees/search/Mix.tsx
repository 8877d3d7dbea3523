import { useState } from 'preact/hooks';
import type { SearchFindings } from '../../../base/core';
import { nameOf, t } from '../../../base/i18n';
import { percent, tenths } from '../../../base/i18n/figures';
import { RateBar } from '../../../shared/evaluation/RateBar';
import type { Basis } from '../../../shared/team/basis';
import { driving } from '../../../shared/team/conditions';
import { Exhibit } from '../../../shared/trees/Exhibit';
import { seedsInWords } from '../../../shared/trees/Record';

type Props = { basis: Basis; findings: Extract<SearchFindings, { search: 'coevolve' }> };

/** A coevolution's champions: who beats whom, and how often to play each. */
export function Mix({ basis, findings }: Props) {
  const { champions, cross_table, mix, exploiter, exploiter_rate } = findings;
  const [chosen, setChosen] = useState(mix.indexOf(Math.max(...mix)));
  const shown = champions[chosen] ?? exploiter;
  const rate = `${percent(exploiter_rate.rate)} ± ${tenths(exploiter_rate.standard_error)}`;
  const title = t({ ja: '対戦表と混ぜ方', en: 'Cross-table and mix' });
  return (
    <>
      <section class="card stack">
        <h3>{title}</h3>
        <p class="muted">
          {t({
            ja: '数字は、行の作戦が列の作戦に勝つ割合（%）です。相手が分からないときは、「使う割合」のくじで作戦を選ぶと、この表のどの作戦にも負け越しません。',
            en: 'Each figure is how often the row beats the column, in %. Against an unknown opponent, draw your strategy by “Play it”: no strategy in this table beats that mix. ',
          })}
          {seedsInWords(findings.seeds)}
        </p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table is scrolled by keyboard */}
        <section class="trees-cross" tabIndex={0} aria-label={title}>
          <table class="numeric">
            <thead>
              <tr>
                <th scope="col">{t({ ja: '作戦', en: 'Strategy' })}</th>
                <th scope="col">{t({ ja: '使う割合', en: 'Play it' })}</th>
                {champions.map((_, column) => (
                  <th key={column} scope="col">
                    {column + 1}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {champions.map((champion, row) => (
                <tr key={row}>
                  <th scope="row">
                    <button type="button" aria-pressed={row === chosen} onClick={() => setChosen(row)}>
                      {nameOf(champion)}
                    </button>
                  </th>
                  <td class="trees-share">
                    {percent(mix[row] ?? 0)}
                    <RateBar rate={mix[row] ?? 0} />
                  </td>
                  {cross_table[row]?.map((rate, column) => (
                    <td key={column} style={{ background: tint(rate) }}>
                      {row === column ? '–' : Math.round(rate * 100)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
        <p>
          {t({
            ja: `この混ぜ方をねらって新しく探した作戦の勝率は ${rate} です。50% に近いほど、この混ぜ方にはすきがありません。`,
            en: `A fresh search aimed at this mix wins ${rate} against it. The nearer that is to 50%, the safer the mix. `,
          })}
          {!findings.worth_playing && (
            <b>
              {t({
                ja: 'まだすきがあるので、試合の数を増やしてください。',
                en: 'It still has a weakness, so try more matches. ',
              })}
            </b>
          )}
          <button type="button" class="trees-link" aria-pressed={chosen < 0} onClick={() => setChosen(-1)}>
            {t({ ja: 'その作戦を見る', en: 'Show that strategy' })}
          </button>
        </p>
      </section>
      <section class="card stack">
        <h3>{nameOf(shown)}</h3>
        <Exhibit file={driving(shown, basis.settings.red_robot)} basis={basis} />
      </section>
    </>
  );
}

/** Green for a win and amber for a loss, the stronger the further from even. */
function tint(rate: number): string {
  const colour = rate > 0.5 ? 'success' : 'warning';
  return `color-mix(in srgb, var(--${colour}) ${Math.round(Math.abs(rate - 0.5) * 70)}%, var(--surface))`;
}
