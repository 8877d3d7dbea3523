import type { Param, RobotFile } from '../../../base/core';
import { t } from '../../../base/i18n';
import { isDefault, paramValue, valueWords } from '../../../base/ui/params';
import { catalogue } from '../../../shared/game';
import { RobotTitles } from './RobotTitles';
import type { Pair } from './trial';

/** The numbers that a comparison rests on, so that a slip or an unmeasured one shows. */
export function Numbers({ robots }: { robots: Pair<RobotFile> }) {
  const params = catalogue.value.robot;
  const isGiven = (param: Param) => robots.some((robot) => !isDefault(param, paramValue(robot, param)));
  const assumed = params
    .filter((param) => !isGiven(param) && param.kind !== 'set')
    .map(({ label }) => t(label))
    .join(t({ ja: '、', en: ', ' }));
  const title = t({ ja: 'もとにした数値', en: 'The numbers behind it' });
  return (
    <section class="card stack" aria-label={title}>
      <h3>{title}</h3>
      <table class="compare-table numeric">
        <thead>
          <tr>
            <td />
            <RobotTitles robots={robots} />
          </tr>
        </thead>
        <tbody>
          {params.filter(isGiven).map((param) => (
            <tr key={param.name}>
              <th scope="row">
                {t(param.label)} {param.unit && <span class="muted">{t(param.unit)}</span>}
              </th>
              {robots.map((robot, place) => {
                const value = paramValue(robot, param);
                return (
                  <td key={place}>
                    {valueWords(param, value)}
                    {param.kind !== 'set' && isDefault(param, value) && '*'}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        {t({ ja: '* は標準機の仮の値です。', en: '* is the standard robot’s provisional value. ' })}
        {assumed &&
          t({
            ja: `次も、両方とも仮の値のままです: ${assumed}`,
            en: `These are provisional for both: ${assumed}`,
          })}
      </p>
    </section>
  );
}
