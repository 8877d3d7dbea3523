import { useEffect, useMemo } from 'preact/hooks';
import { evaluate, type Run } from '../../evaluate';
import { percent } from '../../evaluate/figures';
import { builtinGroup } from '../../evaluate/opponents';
import { nameOf, t } from '../../i18n';
import { type Preset, presets } from '../../shell/game';
import type { Route } from '../../shell/router';
import { ProblemList } from '../../ui';
import { Exhibit } from '../Exhibit';
import { seedsInWords } from '../Record';
import { type Row, Rows } from './Rows';

/** No search plays these. */
const SEEDS = { start: 10_000, end: 10_400 };

const FOLDER = 'trees/';

export function shippedTrees(): Preset[] {
  return presets.value.filter(({ id }) => id.startsWith(FOLDER));
}

let finished: Run | undefined;

/** The trees that come with the app. Their results are played here, so they cannot go stale. */
export function Found({ route }: { route: Route }) {
  const trees = shippedTrees();
  const run = useMemo(() => {
    const candidates = trees.map(({ file }) => ({ strategy: file }));
    return finished ?? evaluate({ candidates, opponents: builtinGroup('presets'), seeds: SEEDS });
  }, []);
  useEffect(
    () => () => {
      run.cancel();
      if (run.state.peek() === 'done') finished = run;
    },
    [run],
  );
  const rows = trees.map(({ id, file }, index): Row => {
    const standing = run.results.value.candidates[index];
    const { mean, standard_error, interval, minimum } = standing ?? {};
    const rate =
      mean != null && standard_error != null && interval
        ? { rate: mean, standard_error, interval }
        : undefined;
    const record = rate &&
      standing && { ...rate, mean: rate.rate, seeds: SEEDS, opponents: standing.opponents };
    return {
      id: id.slice(FOLDER.length),
      place: index + 1,
      title: nameOf(file),
      mean: rate,
      aside: minimum == null ? '' : percent(minimum),
      detail: () => <Exhibit file={file} record={record} />,
    };
  });
  const met = run.request.opponents.length;
  return (
    <>
      <Rows
        page="found"
        route={route}
        rows={rows}
        titles={[
          { ja: '決定木', en: 'Tree' },
          { ja: 'いちばん苦手な相手', en: 'Worst case' },
        ]}
      />
      {run.problems.value.length > 0 && <ProblemList problems={run.problems.value} />}
      <p class="muted" role="status">
        {run.state.value === 'running' && t({ ja: '測っています…', en: 'Measuring…' })}
        {run.state.value === 'done' &&
          t({
            ja: `標準のルールで、${met} 個の見本と戦わせた結果です。`,
            en: `Against the ${met} presets, under the standard rules. `,
          }) + seedsInWords(SEEDS)}
      </p>
    </>
  );
}
