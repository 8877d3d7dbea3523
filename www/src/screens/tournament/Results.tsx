import { BookUser, Download, List } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { t } from '../../base/i18n';
import { Button, download, Menu } from '../../base/ui';
import { CrossTable } from './CrossTable';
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

type ActionsProps = {
  /** The games of what is on the screen now, if it has any. */
  current: () => Promise<RatedGames | null>;
  log?: () => string;
  /** Adds to the summary what the games were played under. */
  label?: (csv: string) => string;
  /** Missing where the players did not start from the database. */
  store?: () => void;
};

/** Lists, exports and stores games that have stopped coming. */
export function ResultActions({ current, log, label = (csv) => csv, store }: ActionsProps) {
  const withGames = (use: (games: RatedGames) => void) => () =>
    void current().then((games) => games && use(games));
  const summary = {
    label: t({ ja: '成績のまとめ（CSV）', en: 'Summary (CSV)' }),
    onSelect: withGames((games) =>
      download(label(t(games.finals().summary)), t({ ja: '成績', en: 'summary' }), 'csv'),
    ),
  };
  const logs = [log].flatMap((text) =>
    text
      ? {
          label: t({ ja: '対戦記録（CSV）', en: 'Game log (CSV)' }),
          onSelect: () => download(text(), t({ ja: '対戦記録', en: 'games' }), 'csv'),
        }
      : [],
  );
  return (
    <div class="row">
      <Button icon={List} usesFields onClick={withGames((games) => games.list.open([]))}>
        {t({ ja: 'すべての試合', en: 'All games' })}
      </Button>
      <Menu
        label={t({ ja: '書き出す', en: 'Export' })}
        icon={Download}
        usesFields
        items={[summary, ...logs]}
      />
      {store && (
        <Button icon={BookUser} usesFields once onClick={store}>
          {t({ ja: '名簿に記録する', en: 'Store the ratings' })}
        </Button>
      )}
    </div>
  );
}
