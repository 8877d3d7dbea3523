import './line.css';
import { t } from '../../base/i18n';
import { href } from '../../base/router';
import { Button, Notice } from '../../base/ui';
import { robotName } from '../robots';
import { changeTeam, isTeamUnreadable, ours } from '.';
import { type Conditions, hasRobots, ruleOptions } from './conditions';
import { OUR_TEAM, ourRobotName, rivalsInWords, rulesInWords } from './words';

type Props = {
  /** Another team's conditions, which are in use in place of ours until `onLeave`. */
  visit?: Conditions;
  onLeave?: () => void;
  /** Whether the rivals are played here, and whether an unset rule is played each way. */
  rivals?: boolean;
  eachWay?: boolean;
};

/** Says in one line what a screen plays under, and opens it. */
export function TeamLine({ visit, onLeave, rivals = false, eachWay = false }: Props) {
  const conditions = visit ?? ours.value;
  const { game } = conditions;
  if (ruleOptions(game).length === 0) return null;
  const theirs = conditions.their_robot && robotName(conditions.their_robot);
  const words = [
    ...(hasRobots(game) ? [ourRobotName(conditions.robot)] : []),
    ...(rivals && hasRobots(game) ? [rivalsInWords(conditions.rivals)] : []),
    ...(!rivals && theirs ? [t({ ja: `見本などの相手は${theirs}`, en: `presets drive ${theirs}` })] : []),
    rulesInWords(game, conditions, eachWay),
  ].join(' · ');
  if (visit) {
    return (
      <p class="team-line team-visit">
        <span title={words}>
          <b>{t({ ja: 'よその条件で表示中', en: 'Visiting' })}</b> <bdi>{words}</bdi>
        </span>
        <Button onClick={onLeave}>{t({ ja: 'うちの条件に戻す', en: 'Back to ours' })}</Button>
      </p>
    );
  }
  return (
    <p class="team-line">
      <a href={href('team')} title={words}>
        <b>{t(hasRobots(game) ? OUR_TEAM : { ja: 'ルール', en: 'Rules' })}</b> <bdi>{words}</bdi>
      </a>
      {isTeamUnreadable.value && <span role="alert">{t(UNREADABLE)}</span>}
    </p>
  );
}

const UNREADABLE = {
  ja: '保存してあったチームを読み取れなかったので、標準の設定を使っています。',
  en: 'The stored team could not be read, so the defaults are in use.',
};

export function UnreadableTeamNotice() {
  if (!isTeamUnreadable.value) return null;
  return (
    <Notice tone="warning" onDismiss={() => changeTeam({})}>
      {t(UNREADABLE)}
    </Notice>
  );
}
