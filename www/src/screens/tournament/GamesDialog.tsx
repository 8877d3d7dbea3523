import { CirclePlay } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { type GamePage, type GameQuery, type GameRow, type Problem, problemsOf } from '../../base/core';
import { t } from '../../base/i18n';
import { grouped } from '../../base/i18n/figures';
import { Button, Dialog, ProblemList, Spinner } from '../../base/ui';
import { SideMark } from '../../base/ui/SideMark';
import { openMatch } from '../../shared/handover';
import { signed, whole } from './figures';
import { namesIn, PAGE_SIZE, type RatedGames } from './games';
import { Pager } from './Pager';
import { STAGES } from './words';

/** Some games, each with its working and its replay. */
export function GamesDialog({ games, query }: { games: RatedGames; query: GameQuery }) {
  const [page, setPage] = useState<GamePage | Problem[] | null>(null);
  useEffect(() => {
    let wanted = true;
    void games
      .page(query)
      .catch(problemsOf)
      .then((found) => wanted && setPage(found));
    return () => {
      wanted = false;
    };
  }, [games, query]);
  const names = namesIn(games.ratings);
  const who = query.players.map((index) => names[index]);
  const title =
    who.length === 0
      ? { ja: 'すべての試合', en: 'All games' }
      : { ja: `${who.join(' と ')} の試合`, en: `Games of ${who.join(' and ')}` };
  const pages = page && 'total' in page ? Math.ceil(page.total / PAGE_SIZE) : 0;
  const pager = (
    <Pager
      label={{ ja: 'ページ', en: 'Page' }}
      at={query.from / PAGE_SIZE}
      count={pages}
      onTurn={(to) => games.list.turnTo(to)}
    />
  );
  return (
    <Dialog title={t(title)} wide onClose={() => games.list.close()} actions={pages > 1 && pager}>
      {page === null ? (
        <Spinner label={t({ ja: '読み込み中', en: 'Loading' })} />
      ) : 'rows' in page ? (
        <>
          <p class="muted">
            {t({
              ja: `${grouped(page.total)} 試合。太字が勝者です。行を押すと、点の計算が出ます。`,
              en: `Games: ${grouped(page.total)}. The winner is in bold. A row opens its working.`,
            })}
          </p>
          <ol class="tournament-games">
            {page.rows.map((row) => (
              <Game key={row.number} row={row} names={names} matchOf={games.matchOf} />
            ))}
          </ol>
        </>
      ) : (
        <ProblemList problems={page} />
      )}
    </Dialog>
  );
}

function Game({ row, names, matchOf }: { row: GameRow; names: string[]; matchOf: RatedGames['matchOf'] }) {
  const { number, rated, working, line, fixture, score } = row;
  const stage = fixture && STAGES[fixture.stage];
  const first = names[rated.players[0]];
  const facts = [
    t({ ja: `プレイヤー 1 は ${first}`, en: `Player 1 is ${first}` }),
    line && t({ ja: `${line} 行目`, en: `line ${line}` }),
    stage && t(stage),
    fixture && t({ ja: `シード ${fixture.seed}`, en: `seed ${fixture.seed}` }),
  ];
  const player = (seat: 0 | 1) => {
    const Name = rated.winner === (seat === 0 ? 'first' : 'second') ? 'strong' : 'span';
    return (
      <span class="tournament-seat">
        {matchOf && <SideMark side={seat === 0 ? 'red' : 'blue'} />}
        <Name>
          <bdi>{names[rated.players[seat]]}</bdi>
        </Name>
        <span class="muted numeric">
          {whole(rated.before[seat])} {signed(rated.moved[seat])}
        </span>
      </span>
    );
  };
  const result = { first: '○ – ●', second: '● – ○', draw: '△ – △' }[rated.winner];
  function replay() {
    const match = matchOf?.(number);
    if (match) openMatch(match);
  }
  return (
    <li>
      <details>
        <summary>
          <span class="muted numeric">{number + 1}</span>
          {player(0)}
          <span class="numeric tournament-score">
            {score
              ? score.join(' – ')
              : t({ ja: result, en: { first: '1 – 0', second: '0 – 1', draw: '½ – ½' }[rated.winner] })}
          </span>
          {player(1)}
        </summary>
        <ol class="tournament-working numeric">
          {working.steps.map((step) => (
            <li key={step.en}>{t(step)}</li>
          ))}
        </ol>
        <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
      </details>
      {matchOf && (
        <Button variant="quiet" icon={CirclePlay} iconOnly onClick={replay}>
          {t({ ja: `第 ${number + 1} 試合を再生`, en: `Replay game ${number + 1}` })}
        </Button>
      )}
    </li>
  );
}
