import type { ComponentChildren } from 'preact';
import type { AdvisedPlan, AdvisedRobot } from '../../base/core';
import { nameOf } from '../../base/i18n';
import { ByReading } from '../evaluation/Appraisal';
import { readingsOf } from '../evaluation/poll';
import type { Basis } from '../team/basis';
import { type Conditions, plainConditions } from '../team/conditions';
import { Exhibit } from './Exhibit';

type Props = {
  robot: AdvisedRobot;
  basis: Basis;
  visit?: Conditions;
  aside?: (plan: AdvisedPlan, reading: string) => ComponentChildren;
};

/** The plan that advice has for one robot under each reading. */
export function Plans({ robot, basis, visit, aside }: Props) {
  const { rules, variation } = basis.settings;
  return (
    <>
      {readingsOf({ ...plainConditions(basis.game), rules, variation }).map(
        ({ choice: { name }, settings }) => {
          const plan = robot.readings[name];
          if (!plan) return null;
          const own = { ...basis, settings: { ...settings, red_robot: plan.strategy.robot } };
          return (
            <section key={name} class="card stack trees-plan" aria-label={nameOf(plan.strategy)}>
              <h3>{nameOf(plan.strategy)}</h3>
              <Exhibit file={plan.strategy} basis={own} visit={visit}>
                <ByReading rates={{ [name]: plan }} />
                {aside?.(plan, name)}
              </Exhibit>
            </section>
          );
        },
      )}
    </>
  );
}
