import { useEffect } from 'preact/hooks';
import { nameOf, t } from '../../../base/i18n';
import { percent } from '../../../base/i18n/figures';
import type { Route } from '../../../base/router';
import { ProblemList } from '../../../base/ui';
import { foundTrees, type Preset, TREES_FOLDER } from '../../../shared/game';
import { builtinGroup } from '../../../shared/opponents/groups';
import { Exhibit } from '../Exhibit';
import { seedsInWords } from '../Record';
import { type Row, Rows } from './Rows';
import { SEEDS, Standings } from './standings';

export function shippedTrees(): Preset[] {
  return foundTrees.value;
}

/** Outlives the page, so that coming back does not play the matches again. */
let kept: Standings | undefined;

/** The trees that come with the app. */
export function Found({ route }: { route: Route }) {
  const trees = shippedTrees();
  kept ??= new Standings(
    trees.map(({ file }) => file),
    builtinGroup('presets'),
  );
  const standings = kept;
  useEffect(() => {
    const left = new AbortController();
    void standings.measure(left.signal);
    return () => left.abort();
  }, [standings]);
  const [measured, problems] = [standings.measured.value, standings.problems.value];
  const rows = trees.map(({ id, file }, index): Row => {
    const standing = measured[index];
    const { mean, standard_error, interval, minimum } = standing ?? {};
    const rate =
      mean != null && standard_error != null && interval
        ? { rate: mean, standard_error, interval }
        : undefined;
    const record = rate &&
      standing && { ...rate, mean: rate.rate, seeds: SEEDS, opponents: standing.opponents };
    return {
      id: id.slice(TREES_FOLDER.length),
      place: index + 1,
      title: nameOf(file),
      mean: rate,
      aside: minimum == null ? '' : percent(minimum),
      detail: () => <Exhibit file={file} record={record} />,
    };
  });
  const met = standings.opponents.length;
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
      {problems.length > 0 && <ProblemList problems={problems} />}
      <p class="muted" role="status">
        {measured.length < trees.length &&
          problems.length === 0 &&
          t({ ja: '測っています…', en: 'Measuring…' })}
        {measured.length === trees.length &&
          t({
            ja: `標準のルールで、${met} 個の見本と戦わせた結果です。`,
            en: `Against the ${met} presets, under the standard rules. `,
          }) + seedsInWords(SEEDS)}
      </p>
    </>
  );
}
