import { RotateCw } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { type DesignPlace, type Problem, problemsOf } from '../../../base/core';
import { type Text, t } from '../../../base/i18n';
import { grouped } from '../../../base/i18n/figures';
import type { Route } from '../../../base/router';
import { Button, Notice, ProblemList, Spinner } from '../../../base/ui';
import { ByReading } from '../../../shared/evaluation/Appraisal';
import { readingsOf } from '../../../shared/evaluation/poll';
import { catalogue } from '../../../shared/game';
import { designs } from '../../../shared/robots';
import { ours } from '../../../shared/team';
import type { Basis } from '../../../shared/team/basis';
import { openRuleOf } from '../../../shared/team/conditions';
import { MeasuredWith, OutOfDate } from '../../../shared/team/MeasuredWith';
import { Exhibit } from '../../../shared/trees/Exhibit';
import { fetchRanking, type Ranking } from '../../../shared/trees/ranking';
import { type DesignFilter, filtered, functionsOf, type Level } from './designFilter';
import { inRuns } from './places';
import { type Row, Rows } from './Rows';

/** Every design with the tree that was found for it, the best first. */
export function Designs({ route }: { route: Route }) {
  const [ranking, setRanking] = useState<Ranking>();
  const [problems, setProblems] = useState<Problem[]>();
  useEffect(() => {
    if (!problems) fetchRanking().then(setRanking, (thrown) => setProblems(problemsOf(thrown)));
  }, [problems]);
  if (ranking) return <Ranked route={route} findings={ranking} />;
  if (!problems) return <Spinner label={t({ ja: '読み込んでいます', en: 'Loading' })} />;
  const retry = (
    <Button icon={RotateCw} onClick={() => setProblems(undefined)}>
      {t({ ja: 'もう一度読み込む', en: 'Try again' })}
    </Button>
  );
  return (
    <Notice tone="error" actions={retry}>
      <ProblemList problems={problems} />
    </Notice>
  );
}

const LEVELS: Record<Level, Text> = {
  dropped: { ja: '捨てる', en: 'dropped' },
  kept: { ja: 'そのまま', en: 'as it is' },
  boosted: { ja: '強化', en: 'boosted' },
};

function Ranked({ route, findings }: { route: Route; findings: Ranking }) {
  const [filter, setFilter] = useState<DesignFilter>({});
  const { game } = catalogue.value;
  const { chosen } = openRuleOf(game, ours.value.rules) ?? {};
  const readings = readingsOf(ours.value).map(({ choice }) => choice.name);
  const wanted = filtered(designs.value, filter).map(({ number }) => number);
  const open = findings.ranking.find(({ number }) => String(number) === route.path[1]);
  // The ranking's own order and ties are over both readings together.
  const rateOf = ({ readings, mean }: DesignPlace) => readings[chosen?.name ?? '']?.rate ?? mean;
  const rows = findings.ranking
    .toSorted((a, b) => rateOf(b) - rateOf(a))
    .map(
      (design, at): Row => ({
        id: String(design.number),
        place: at + 1,
        title: t(design.title),
        rates: readings.map((name) => design.readings[name] ?? null),
        tied: !chosen && open?.tied_with.includes(design.rank),
        detail: () => <Detail design={design} readings={readings} />,
      }),
    )
    .filter(({ id }) => wanted.includes(Number(id)));
  const [each, count] = [grouped(findings.matches_each), findings.opponents.length];
  const basis: Basis = {
    game,
    settings: { rules: chosen && { format: 'sakusen-rules', version: 1, removed_sakura: chosen.name } },
    eachWay: true,
    seeds: findings.seeds,
    model: findings.model,
    more: [
      [
        t({ ja: '相手', en: 'Against' }),
        t({
          ja: `${count} の設計どうし（うちの機体とライバルは入っていません）`,
          en: `the ${count} designs, and neither our robot nor our rivals`,
        }),
      ],
      [t({ ja: '探索', en: 'Search' }), t({ ja: `設計ごとに ${each} 試合`, en: `${each} matches a design` })],
    ],
  };
  return (
    <>
      <OutOfDate basis={basis} />
      <MeasuredWith basis={basis} />
      <div class="card trees-filter">
        {functionsOf(catalogue.value).map(({ name, label, levels }) => (
          <label key={name}>
            <span>{t(label)}</span>
            <select
              value={filter[name] ?? ''}
              onChange={({ currentTarget }) =>
                setFilter({ ...filter, [name]: levels.find((it) => it === currentTarget.value) })
              }
            >
              <option value="">{t({ ja: 'どれでも', en: 'any' })}</option>
              {levels.map((level) => (
                <option key={level} value={level}>
                  {t(LEVELS[level])}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <Rows
        page="designs"
        route={route}
        rows={rows}
        title={{ ja: '設計', en: 'Design' }}
        readings={readings}
      />
    </>
  );
}

function Detail({ design, readings }: { design: DesignPlace; readings: string[] }) {
  const ties = inRuns(design.tied_with);
  const told = ties
    ? {
        ja: `両方の読み方の平均では ${design.rank} 位で、${ties} 位との差は誤差の範囲です。`,
        en: `Over both readings it is place ${design.rank}, and cannot be told from place ${ties}.`,
      }
    : {
        ja: `両方の読み方の平均では ${design.rank} 位で、ほかとはっきり差があります。`,
        en: `Over both readings it is place ${design.rank}, clearly apart from every other.`,
      };
  return (
    <>
      {readings.map((name, at) => {
        const tree = design.readings[name];
        return (
          tree && (
            <Exhibit key={name} file={tree.strategy}>
              <ByReading rates={{ [name]: tree }} />
              {at === 0 && <p class="muted">{t(told)}</p>}
            </Exhibit>
          )
        );
      })}
    </>
  );
}
