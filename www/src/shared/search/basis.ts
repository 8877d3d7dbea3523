import { core } from '../../base/core';
import { nameOf, t } from '../../base/i18n';
import { grouped } from '../../base/i18n/figures';
import { STANDARD } from '../robots';
import type { Basis } from '../team/basis';
import { hasRobots } from '../team/conditions';
import type { Snapshot } from './searcher';

/** What a search was asked, whatever the form and the team say by now. */
export function basisOf({ request, progress, findings }: Snapshot): Basis {
  const { game, settings, subject, robots, rivals, opponents, goal, seed = 0 } = request;
  const account = findings && 'model' in findings ? findings : progress.advice;
  const robot = robots?.[0] ?? settings?.red_robot ?? subject?.robot ?? STANDARD;
  const budget = grouped(progress.budget);
  const aim = goal === 'worst' ? t({ ja: '、いちばん苦手な相手が目標', en: ', for the worst case' }) : '';
  return {
    game,
    settings: { ...settings, red_robot: hasRobots(game) ? robot : undefined },
    subject: subject && nameOf(subject),
    rivals,
    opponents,
    eachWay: request.search === 'advise',
    seeds: account?.seeds,
    model: account?.model ?? core.version().model,
    partial: !progress.finished,
    more: [
      [
        t({ ja: '探索', en: 'Search' }),
        t({ ja: `${budget} 試合、シード ${seed}`, en: `${budget} matches, seed ${seed}` }) + aim,
      ],
    ],
  };
}
