import { core, type TournamentRequest } from '../../base/core';
import { type Text, t } from '../../base/i18n';
import { robotName } from '../../shared/robots';
import type { Basis } from '../../shared/team/basis';
import { hasRobots } from '../../shared/team/conditions';
import { listed } from '../../shared/team/words';
import type { TournamentRun } from './run';
import type { Setup } from './setup';

const strategiesIn = ({ entrants }: TournamentRequest) =>
  entrants.flatMap((it) => ('strategy' in it ? [{ name: it.player.name, strategy: it.strategy }] : []));

/** What a tournament of strategies was played under. */
export function basisOf({ request, state }: TournamentRun, model: number): Basis | undefined {
  const { game, settings = {}, seed } = request;
  if (!game) return undefined;
  const drivers = strategiesIn(request).flatMap(({ name, strategy: { robot } }) =>
    robot ? `${name}: ${robotName(robot)}` : [],
  );
  const others = t({
    ja: drivers.length ? 'ほかは標準機' : 'すべて標準機',
    en: drivers.length ? 'the others the standard robot' : 'all the standard robot',
  });
  const more: Basis['more'] = [[t({ ja: 'シード', en: 'Seed' }), String(seed)]];
  if (hasRobots(game) && !settings.red_robot)
    more.push([t({ ja: '参加者の機体', en: 'Entrants’ robots' }), listed([...drivers, others])]);
  return { game, settings, model, partial: state.value !== 'done', more };
}

/** Says so if an entrant has been edited since, or would drive another robot. */
export function otherEntrants({ request }: TournamentRun, setup: Setup): Text[] {
  try {
    const now = new Map(strategiesIn(setup.request('')).map(({ name, strategy }) => [name, strategy]));
    const differs = strategiesIn(request).some(
      ({ name, strategy }) => !core.areSame(strategy, now.get(name) ?? strategy),
    );
    return differs ? [{ ja: '参加者の作戦や機体', en: 'Entrants’ strategies or robots' }] : [];
  } catch {
    // The next tournament's setup has errors, which it reports when it is started.
    return [];
  }
}
