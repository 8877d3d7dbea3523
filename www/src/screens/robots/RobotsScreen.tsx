import './robots.css';
import { useEffect } from 'preact/hooks';
import { t } from '../../base/i18n';
import type { ScreenProps } from '../../base/router';
import { Notice } from '../../base/ui';
import { PageTabs } from '../../base/ui/PageTabs';
import { catalogue } from '../../shared/game';
import { tokenIn } from '../../shared/links/link';
import { UnreadableSettingsNotice } from '../../shared/settings';
import { ComparePage } from './compare/ComparePage';
import { Designs } from './Designs';
import { Editor } from './Editor';
import { Improve } from './Improve';
import { followEdits } from './own';
import { RuleOptions } from './RuleOptions';
import { Types } from './Types';

const RULES = { name: 'rules', title: { ja: 'ルール', en: 'Rules' }, View: RuleOptions };
const MINE = { name: 'mine', title: { ja: '自分の機体', en: 'My robots' }, View: Editor };
const TYPES = { name: 'types', title: { ja: '種類', en: 'Types' }, View: Types };
const PAGES = [
  TYPES,
  { name: 'designs', title: { ja: '設計', en: 'Designs' }, View: Designs },
  MINE,
  { name: 'compare', title: { ja: '比べる', en: 'Compare' }, View: ComparePage },
  { name: 'improve', title: { ja: '改良点', en: 'Improve' }, View: Improve },
  RULES,
];

export function RobotsScreen({ route }: ScreenProps) {
  useEffect(followEdits, []);
  const hasRobots = catalogue.value.robot.length > 0;
  const named = PAGES.find(({ name }) => name === route.path[0]) ?? TYPES;
  // A link to a robot changes to its own game as it opens.
  const page = tokenIn(route) !== null ? MINE : hasRobots ? named : RULES;
  return (
    <div class="pages robots">
      {hasRobots ? (
        <PageTabs
          screen="robots"
          label={t({ ja: '機体のページ', en: 'Pages of Robots' })}
          pages={PAGES}
          current={page}
        />
      ) : (
        <Notice>{t({ ja: 'このゲームに機体はありません。', en: 'This game has no robots.' })}</Notice>
      )}
      <UnreadableSettingsNotice />
      <page.View route={route} />
    </div>
  );
}
