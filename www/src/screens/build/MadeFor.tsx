import { t } from '../../base/i18n';
import { Button } from '../../base/ui';
import { robotName, sameRobot } from '../../shared/robots';
import { ours } from '../../shared/team';
import { beginVisit, openVisit } from '../../shared/team/visit';
import type { BuildState } from './state';

/** Says so if the strategy's file names another robot than the one that it plays on here. */
export function MadeFor({ build }: { build: BuildState }) {
  const { robot } = build.file.value;
  // A file with errors may name a robot that is none.
  if (!robot || openVisit.value || sameRobot(robot, ours.value.robot)) return null;
  const isBroken = build.problems.value.some(({ path }) => path.startsWith('robot'));
  const name = isBroken ? '?' : robotName(robot);
  return (
    <section class="build-card stack build-made-for">
      <p class="muted">
        {t({
          ja: `この作戦は「${name}」向けに作られました。勝率と試合には、うちの機体を使っています。`,
          en: `This strategy was made for “${name}”. The win rate and matches use our robot.`,
        })}
      </p>
      <div class="row">
        {!isBroken && (
          <Button onClick={() => beginVisit({ ...ours.peek(), robot })}>
            {t({ ja: 'その機体で見る', en: 'See it on that' })}
          </Button>
        )}
        <Button onClick={() => build.set('robot', undefined)}>
          {t({ ja: 'うちの機体用にする', en: 'Make it for ours' })}
        </Button>
      </div>
    </section>
  );
}
