import { RotateCw } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { type Problem, problemsOf } from '../../../base/core';
import { t } from '../../../base/i18n';
import { grouped } from '../../../base/i18n/figures';
import type { Route } from '../../../base/router';
import { Button, Notice, ProblemList, Spinner } from '../../../base/ui';
import { fetchRanking, type Ranking } from '../../../shared/trees/ranking';
import { Exhibit } from '../Exhibit';
import { seedsInWords } from '../Record';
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

function Ranked({ route, findings }: { route: Route; findings: Ranking }) {
  const { ranking, opponents, seeds, matches_each } = findings;
  const open = ranking.find(({ number }) => String(number) === route.path[1]);
  const rows = ranking.map((design): Row => {
    const { rank, number, title, mean, standard_error, interval, rates, strategy } = design;
    const ties = inRuns(design.tied_with.filter((other) => other !== rank));
    const against = opponents.map((name, index) => ({ name, rate: rates[index] ?? 0 }));
    const told = ties
      ? { ja: `${ties} 位との差は誤差の範囲です。`, en: `It cannot be told from place ${ties}.` }
      : {
          ja: 'ほかのどの順位とも、はっきり差があります。',
          en: 'It differs clearly from every other place.',
        };
    return {
      id: String(number),
      place: rank,
      title: t(title),
      mean: { rate: mean, standard_error, interval },
      aside: ties || t({ ja: 'なし', en: 'none' }),
      tied: open?.tied_with.includes(rank),
      detail: () => (
        <Exhibit file={strategy} record={{ mean, standard_error, seeds, opponents: against }}>
          <p>{t(told)}</p>
        </Exhibit>
      ),
    };
  });
  const [each, met] = [grouped(matches_each), opponents.length];
  return (
    <>
      <p class="muted">
        {t({
          ja: `設計ごとに ${each} 試合で作戦を探し、${met} の設計どうしで戦わせました。除去した桜の両方の読み方の平均です。`,
          en: `Each design was searched with ${each} matches, and met all ${met} designs. The mean is over both readings of removed sakura. `,
        })}
        {seedsInWords(seeds)}
      </p>
      <Rows
        page="designs"
        route={route}
        rows={rows}
        titles={[
          { ja: '設計', en: 'Design' },
          { ja: '区別できない順位', en: 'Cannot be told from' },
        ]}
      />
    </>
  );
}
