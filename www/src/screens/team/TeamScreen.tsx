import './team.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../base/i18n';
import { href, navigate, type ScreenProps } from '../../base/router';
import { ProblemsDialog } from '../../base/ui';
import { PageTabs } from '../../base/ui/PageTabs';
import { catalogue } from '../../shared/game';
import { ownRobots } from '../../shared/library';
import { tokenIn } from '../../shared/links/link';
import { useLink } from '../../shared/links/useLink';
import { withGame } from '../../shared/robots';
import { hasRobots } from '../../shared/team/conditions';
import { UnreadableTeamNotice } from '../../shared/team/TeamLine';
import { AdvicePage, VisitedFinding } from './advice/AdvicePage';
import type { Finding } from './advice/finding';
import { openOurRobot, received } from './own';
import { RivalsPage } from './RivalsPage';
import { RobotPage } from './RobotPage';
import { RulesPage } from './RulesPage';
import { readArrival, type SharedTeam } from './sharing';
import { TeamMenu, TeamOffer } from './TeamMenu';
import { Types } from './Types';

const ROBOT = { name: 'robot', title: { ja: '機体', en: 'Robot' }, View: RobotPage };
const RULES = { name: 'rules', title: { ja: 'ルール', en: 'Rules' }, View: RulesPage };
const ADVICE = { name: 'advice', title: { ja: '何を作る？', en: 'What to build' }, View: AdvicePage };
const TYPES = { name: 'types', title: { ja: '見本の機体', en: 'Built-in types' }, View: Types };
const TABS = [
  ROBOT,
  { name: 'rivals', title: { ja: 'ライバル', en: 'Rivals' }, View: RivalsPage },
  RULES,
  ADVICE,
];

/** Where the first version's pages of Robots are now. */
const MOVED = new Map([
  ['mine', href('team', ['robot'])],
  ['compare', href('team', ['advice'])],
  ['improve', href('team', ['advice'])],
  ['designs', href('trees', ['designs'])],
]);

export function TeamScreen({ route }: ScreenProps) {
  const [offered, setOffered] = useState<SharedTeam | null>(null);
  const [visited, setVisited] = useState<Finding | null>(null);
  const [name = '', isLink] = [route.path[0], tokenIn(route) !== null];

  useLayoutEffect(() => {
    // A reload keeps the offer of a robot that came by a link.
    const isOffered =
      received.peek()?.id === ownRobots.open.peek().id && ownRobots.status.peek() === 'untouched';
    if (!isOffered) openOurRobot();
  }, []);

  useLayoutEffect(() => {
    const moved = MOVED.get(name);
    if (moved && !isLink) navigate(moved, { replace: true });
    setVisited(null);
  }, [route]);

  const link = useLink(route, {
    read: readArrival,
    gameOf: ({ game }) => game,
    open({ robot, team, finding, model }) {
      // A finding stays in the address, so that a reload finds it again.
      if (finding) return setVisited(finding);
      if (team) setOffered(team);
      if (robot) {
        ownRobots.start(withGame(robot));
        received.value = { id: ownRobots.open.value.id, model };
      }
      navigate(href('team'), { replace: true });
    },
  });

  const tabs = hasRobots(catalogue.value.game) ? TABS : [RULES];
  const named = visited ? ADVICE : ([...TABS, TYPES].find((it) => it.name === name) ?? ROBOT);
  const page = tabs === TABS ? named : RULES;
  return (
    <div class="pages team">
      <div class="team-head">
        <PageTabs
          screen="team"
          label={t({ ja: 'チームのページ', en: 'Pages of Our team' })}
          pages={tabs}
          current={page === TYPES ? ROBOT : page}
        />
        <TeamMenu onOpened={setOffered} />
      </div>
      <UnreadableTeamNotice />
      <h2 class="visually-hidden">{t(page.title)}</h2>
      {visited ? <VisitedFinding finding={visited} /> : <page.View />}
      {offered && <TeamOffer team={offered} onClose={() => setOffered(null)} />}
      {link.problems && (
        <ProblemsDialog
          title={t({ ja: 'リンクを開けません', en: 'The link cannot be opened' })}
          problems={link.problems}
          onClose={link.dismiss}
        />
      )}
    </div>
  );
}
