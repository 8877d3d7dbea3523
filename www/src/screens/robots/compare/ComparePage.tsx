import './compare.css';
import { Scale } from 'lucide-preact';
import { t } from '../../../base/i18n';
import { href } from '../../../base/router';
import { Button, Notice, ProblemList, Progress } from '../../../base/ui';
import { useAttempt } from '../../../base/ui/useAttempt';
import { catalogue } from '../../../shared/game';
import { DraftsLeftOut, OpponentPicker } from '../../../shared/opponents/OpponentPicker';
import { strategysOwn } from '../../../shared/robots';
import { RobotSelect } from '../../../shared/robots/RobotSelect';
import { changesIn, ownSettings, rememberSettings } from '../../../shared/settings';
import { Intro } from '../Intro';
import { Comparer } from './comparer';
import { askedTrial, EFFORTS, type Effort, effort, opponents, pickRobot, readyMade, robots } from './form';
import { workersUntil } from './players';
import { ReportView } from './ReportView';
import type { Trial } from './trial';

const comparer = new Comparer(workersUntil);

export function ComparePage() {
  const [report, work] = [comparer.report.value, comparer.work.value];
  const isComparing = work?.on === 'robots';
  return (
    <>
      <div class="stack compare-screen-only">
        <Intro title={{ ja: '2 つの機体のどちらにするか', en: 'Which of two robots' }}>
          {t({
            ja: '合う作戦は機体ごとに違います。それぞれにいちばん合う作戦を見つけてから、同じ相手と同じシードで比べます。',
            en: 'Robots suit different strategies. Each gets the one that suits it best, and then both meet the same opponents on the same seeds. ',
          })}
          <a href={href('help', ['robot', 'compare'])}>{t({ ja: '結果の読み方', en: 'How to read it' })}</a>
        </Intro>
        <Form />
        {isComparing && (
          <Progress
            label={t({ ja: '作戦を探して比べています', en: 'Finding strategies and comparing' })}
            value={work.progress}
            onCancel={() => comparer.cancel()}
          />
        )}
        {comparer.problems.value.length > 0 && (
          <div role="alert">
            <ProblemList problems={comparer.problems.value} />
          </div>
        )}
        {report && !isComparing && !isAsked(report.trial) && (
          <Notice tone="warning">
            {t({
              ja: '機体か設定が変わりました。下は変える前の結果です。「比べる」で計算し直してください。',
              en: 'A robot or a setting has changed, and the result below is from before. Press Compare to renew it.',
            })}
          </Notice>
        )}
      </div>
      {report && !isComparing && <ReportView report={report} comparer={comparer} />}
    </>
  );
}

function isAsked(trial: Trial): boolean {
  try {
    return JSON.stringify(trial) === JSON.stringify(askedTrial());
  } catch {
    return false;
  }
}

const THEIR_ROBOT = { ja: '相手の機体', en: 'Opponents’ robot' };

function Form() {
  const settings = ownSettings.value;
  const { problems, attempt } = useAttempt();
  const changes = changesIn({ ...settings, red_robot: undefined, blue_robot: undefined });
  const compare = () => attempt(() => void comparer.compare(askedTrial(), readyMade, catalogue.peek().robot));
  return (
    <div class="card stack">
      <div class="robots-fields robots-question">
        {([0, 1] as const).map((place) => {
          const label = `${t({ ja: '機体', en: 'Robot' })} ${'AB'[place]}`;
          return (
            <div key={place}>
              <span aria-hidden="true">{label}</span>
              <RobotSelect
                label={label}
                value={robots.value[place]}
                onChange={(it) => pickRobot(place, it)}
              />
            </div>
          );
        })}
        <OpponentPicker of={opponents} />
        <div>
          <span aria-hidden="true">{t(THEIR_ROBOT)}</span>
          <RobotSelect
            label={t(THEIR_ROBOT)}
            value={settings.blue_robot}
            none={strategysOwn()}
            onChange={(blue_robot) => rememberSettings({ ...settings, blue_robot })}
          />
        </div>
        <label class="compare-effort">
          <span>{t({ ja: 'それぞれの作戦', en: 'Their strategies' })}</span>
          <select
            value={effort.value}
            onChange={({ currentTarget }) => {
              effort.value = currentTarget.value as Effort;
            }}
          >
            {Object.entries(EFFORTS).map(([key, { words }]) => (
              <option key={key} value={key}>
                {t(words)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <div class="row">
        <Button variant="primary" icon={Scale} usesFields onClick={compare}>
          {t({ ja: '比べる', en: 'Compare' })}
        </Button>
        <a href={href('robots', ['mine'])}>
          {t({ ja: '測った数値を入れる', en: 'Enter what you measured' })}
        </a>
        {changes.length > 0 && <span class="muted">{changes.join(' · ')}</span>}
      </div>
      <DraftsLeftOut of={opponents} />
      {problems.length > 0 && <ProblemList problems={problems} />}
    </div>
  );
}
