import { nameOf, t, userText } from '../../../base/i18n';
import type { Route } from '../../../base/router';
import { ProblemList } from '../../../base/ui';
import { Appraisal } from '../../../shared/evaluation/Appraisal';
import { pollOf, readingsOf, usePoll } from '../../../shared/evaluation/poll';
import { foundTrees, TREES_FOLDER } from '../../../shared/game';
import { ours } from '../../../shared/team';
import { driving } from '../../../shared/team/conditions';
import { TeamLine } from '../../../shared/team/TeamLine';
import { Exhibit } from '../../../shared/trees/Exhibit';
import { type Row, Rows } from './Rows';

/** The trees that come with the app. Their rates are played here, so they cannot go stale. */
export function Found({ route }: { route: Route }) {
  const conditions = ours.value;
  const trees = foundTrees.value.map(({ id, file: { robot: _, ...file } }) => ({ id, file }));
  const readings = readingsOf(conditions).map(({ choice }) => choice.name);
  const run = usePoll(
    pollOf(
      trees.map(({ file }) => file),
      conditions,
    ),
  );
  const rows = trees.map(
    ({ id, file }, index): Row => ({
      id: id.slice(TREES_FOLDER.length),
      place: index + 1,
      title: nameOf(file),
      rates: run.rates.value.slice(index * readings.length, (index + 1) * readings.length),
      detail: () => (
        <Exhibit file={driving(file, conditions.robot)}>
          <Appraisal strategy={file} conditions={conditions} />
          <details>
            <summary>{t({ ja: '標準機での記録', en: 'Its record on the standard robot' })}</summary>
            <p class="muted trees-notes">{userText(file.notes)}</p>
          </details>
        </Exhibit>
      ),
    }),
  );
  return (
    <>
      <TeamLine rivals eachWay />
      <Rows page="found" route={route} rows={rows} title={{ ja: '決定木', en: 'Tree' }} readings={readings} />
      {run.problems.value.length > 0 && <ProblemList problems={run.problems.value} />}
    </>
  );
}
