import './tournament.css';
import './tables.css';
import './charts.css';
import { t } from '../../base/i18n';
import type { ScreenProps } from '../../base/router';
import { PageTabs } from '../../base/ui/PageTabs';
import { catalogue } from '../../shared/game';

import { LogPage } from './LogPage';
import { PlayersPage, StorageNotices } from './PlayersPage';
import { PlayPage } from './PlayPage';
import { tournamentsOf } from './state';

const PLAY = { name: 'play', title: { ja: '大会を開く', en: 'Hold a tournament' }, View: PlayPage };
const PAGES = [
  PLAY,
  { name: 'log', title: { ja: '対戦記録', en: 'Game log' }, View: LogPage },
  { name: 'players', title: { ja: '名簿', en: 'Players' }, View: PlayersPage },
];

export function TournamentScreen({ route }: ScreenProps) {
  const tournaments = tournamentsOf(catalogue.value.game);
  const page = PAGES.find(({ name }) => name === route.path[0]) ?? PLAY;
  return (
    <div class="pages tournament">
      <PageTabs
        screen="tournament"
        label={t({ ja: '大会のページ', en: 'Pages of Tournament' })}
        pages={PAGES}
        current={page}
      />

      <StorageNotices database={tournaments.database} />
      <page.View tournaments={tournaments} />
    </div>
  );
}
