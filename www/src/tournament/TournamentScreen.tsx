import './tournament.css';
import './tables.css';
import './charts.css';
import { t } from '../i18n';
import { UnreadableSettingsNotice } from '../settings';
import { catalogue } from '../shell/game';
import type { ScreenProps } from '../shell/screens';
import { PageTabs } from '../ui';
import { hallOf } from './hall';
import { LogPage } from './LogPage';
import { PlayersPage, StorageNotices } from './PlayersPage';
import { PlayPage } from './PlayPage';

const PLAY = { name: 'play', title: { ja: '大会を開く', en: 'Hold a tournament' }, View: PlayPage };
const PAGES = [
  PLAY,
  { name: 'log', title: { ja: '対戦記録', en: 'Game log' }, View: LogPage },
  { name: 'players', title: { ja: '名簿', en: 'Players' }, View: PlayersPage },
];

export function TournamentScreen({ route }: ScreenProps) {
  const hall = hallOf(catalogue.value.game);
  const page = PAGES.find(({ name }) => name === route.path[0]) ?? PLAY;
  return (
    <div class="tournament">
      <PageTabs
        screen="tournament"
        label={t({ ja: '大会のページ', en: 'Pages of Tournament' })}
        pages={PAGES}
        current={page}
      />
      <UnreadableSettingsNotice />
      <StorageNotices database={hall.database} />
      <page.View hall={hall} />
    </div>
  );
}
