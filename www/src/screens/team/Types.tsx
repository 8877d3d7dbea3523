import type { Param, RobotFile } from '../../base/core';
import { nameOf, t, userText } from '../../base/i18n';
import { href, navigate } from '../../base/router';
import { Button } from '../../base/ui';
import { paramValue, valueWords } from '../../base/ui/params';
import { catalogue } from '../../shared/game';
import { ownRobots } from '../../shared/library';
import { builtinRobots } from '../../shared/robots';
import { Intro } from './Intro';
import { adoptRobot } from './own';
import { standingOf } from './standing';

const MARKS = {
  better: { mark: '○', words: { ja: '標準機より有利', en: 'better than the standard' } },
  worse: { mark: '△', words: { ja: '標準機より不利', en: 'worse than the standard' } },
};

/** The built-in robots, and their numbers beside those of the user's own. */
export function Types() {
  const types = builtinRobots();
  const columns = [...types, ...ownRobots.entries.value];
  const title = t({ ja: '数値を比べる', en: 'The numbers side by side' });
  return (
    <>
      <Intro title={{ ja: '機体の種類', en: 'Built-in types' }}>
        {t({
          ja: '数値はどれも仮のものです。自分たちの機体に近いものをうちの機体にして、測った値に置き換えてください。',
          en: 'All these numbers are provisional. Take the one nearest to your robot, and put in what you measure. ',
        })}
        <a href={href('trees', ['designs'])}>{t({ ja: '設計のカタログ', en: 'The catalogue of designs' })}</a>
      </Intro>
      <ul class="team-types">
        {types.map(({ id, file }) => (
          <li key={id} class="card">
            <h3>{nameOf(file)}</h3>
            <Button
              once
              onClick={() => {
                adoptRobot(id);
                navigate(href('team', ['robot']));
              }}
            >
              {t({ ja: 'うちの機体にする', en: 'Make it ours' })}
              <span class="visually-hidden">: {nameOf(file)}</span>
            </Button>
            <p class="muted">{userText(file.notes)}</p>
          </li>
        ))}
      </ul>
      <div class="row">
        <h3>{title}</h3>
        {Object.entries(MARKS).map(([standing, { mark, words }]) => (
          <span key={standing} class={`team-chip team-${standing}`}>
            {mark} {t(words)}
          </span>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard */}
      <section class="team-sheet" aria-label={title} tabIndex={0}>
        <table class="team-numbers">
          <thead>
            <tr>
              <td />
              {columns.map(({ id, file }) => (
                <th key={id} scope="col">
                  <bdi>{nameOf(file)}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {catalogue.value.robot.map((param) => (
              <tr key={param.name}>
                <th scope="row" title={param.help && t(param.help)}>
                  {t(param.label)} {param.unit && <span class="muted">{t(param.unit)}</span>}
                </th>
                {columns.map(({ id, file }) => (
                  <Cell key={id} param={param} file={file} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

function Cell({ param, file }: { param: Param; file: RobotFile }) {
  const value = paramValue(file, param);
  const standing = standingOf(param, value);
  const marked = standing === 'better' || standing === 'worse' ? MARKS[standing] : undefined;
  return (
    <td class={`numeric team-${standing}`}>
      {valueWords(param, value)}
      {marked && (
        <span class="team-mark" role="img" aria-label={t(marked.words)}>
          {marked.mark}
        </span>
      )}
    </td>
  );
}
