import { BookUser, Download, List } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { t } from '../i18n';
import { Button, download, Menu } from '../ui';
import { attempt } from './attempt';
import { CrossTable } from './CrossTable';
import type { Database } from './database';
import { GamesDialog } from './GamesDialog';
import type { RatedGames } from './games';
import { HistoryChart } from './HistoryChart';
import { Standings } from './Standings';

/** What any rated games show, after `children`. */
export function Results({ games, children }: { games: RatedGames; children?: ComponentChildren }) {
  const query = games.list.query.value;
  const { ratings } = games;
  return (
    <>
      {children}
      {ratings.players.length > 0 && <Standings games={games} />}
      <CrossTable games={games} />
      {ratings.history.games.length > 1 && <HistoryChart ratings={ratings} />}
      {query && <GamesDialog games={games} query={query} />}
    </>
  );
}

/** Lists, exports and records games that have stopped coming. */
export function ResultActions({
  games,
  database,
  log,
}: {
  games: RatedGames;
  database: Database;
  log?: () => string;
}) {
  const start = games.database;
  const summary = {
    label: t({ ja: '成績のまとめ（CSV）', en: 'Summary (CSV)' }),
    onSelect: () => download(t(games.finals().summary), t({ ja: '成績', en: 'summary' }), 'csv'),
  };
  const logs = [log].flatMap((text) =>
    text
      ? {
          label: t({ ja: '対戦記録（CSV）', en: 'Game log (CSV)' }),
          onSelect: () => download(text(), t({ ja: '対戦記録', en: 'games' }), 'csv'),
        }
      : [],
  );
  const recorded = {
    ja: 'レーティングを名簿に記録しました。',
    en: 'The ratings are stored with the players.',
  };
  return (
    <div class="row">
      <Button icon={List} onClick={() => games.list.open([])}>
        {t({ ja: 'すべての試合', en: 'All games' })}
      </Button>
      <Menu label={t({ ja: '書き出す', en: 'Export' })} icon={Download} items={[summary, ...logs]} />
      {start !== null && (
        <Button
          icon={BookUser}
          onClick={() => void attempt(database.record(start, games.finals().players), recorded)}
        >
          {t({ ja: '名簿に記録する', en: 'Store the ratings' })}
        </Button>
      )}
    </div>
  );
}
