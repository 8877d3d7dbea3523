import './improve.css';
import { useState } from 'preact/hooks';
import type { Findings } from '../../base/core';
import { lang, type Text, t } from '../../base/i18n';
import { percent, tenths } from '../../base/i18n/figures';
import { href } from '../../base/router';
import { ProblemList } from '../../base/ui';
import { useAttempt } from '../../base/ui/useAttempt';
import { catalogue } from '../../shared/game';
import { chosenStrategy } from '../../shared/library/choice';
import { StrategyPicker } from '../../shared/library/StrategyPicker';
import { DraftsLeftOut, OpponentPicker } from '../../shared/opponents/OpponentPicker';
import { strategysOwn } from '../../shared/robots';
import { RobotSelect } from '../../shared/robots/RobotSelect';
import { changesIn, ownSettings, rememberSettings, SettingsButton } from '../../shared/settings';
import { checkedSettings } from '../../shared/settings/settings';
import { Answer, CsvButton, Sentences } from './Answer';
import { CurveDialog } from './CurveDialog';
import { Gains } from './Gains';
import { Intro } from './Intro';
import { measure } from './measure';
import { opponents, request, SEED_COUNTS, seedCount, subject, tune } from './question';
import { type Found, Study } from './study';

/** Outlives the page, so that coming back does not play the matches again. */
const study = new Study(measure);

export function Improve() {
  return (
    <>
      <Intro title={{ ja: 'どこから改良するか', en: 'What to improve first' }}>
        {t({
          ja: '機体を 1 か所ずつ良く・悪くして、同じ相手と同じシードで勝率を比べます。',
          en: 'Your robot gets better and worse in one thing at a time, and meets the same opponents on the same seeds. ',
        })}
        <a href={href('help', ['robot', 'improve'])}>{t({ ja: '結果の読み方', en: 'How to read it' })}</a>
      </Intro>
      <Question />
      <Answer study={study} request={request.value}>
        {(found) => <Shown {...found} />}
      </Answer>
    </>
  );
}

const LABELS = {
  strategy: { ja: '作戦', en: 'Strategy' },
  robot: { ja: '自分の機体', en: 'Your robot' },
  seeds: { ja: 'シードの数', en: 'Seeds' },
};

function Question() {
  const settings = ownSettings.value;
  const strategy = chosenStrategy(subject.value);
  const { problems, attempt } = useAttempt();
  const others = changesIn({ ...settings, red_robot: undefined });
  return (
    <div class="card stack">
      <div class="robots-fields robots-question">
        <div>
          <span aria-hidden="true">{t(LABELS.strategy)}</span>
          <StrategyPicker
            label={t(LABELS.strategy)}
            value={subject.value}
            onChange={(choice) => {
              subject.value = choice;
            }}
          />
        </div>
        <div>
          <span aria-hidden="true">{t(LABELS.robot)}</span>
          <RobotSelect
            label={t(LABELS.robot)}
            value={settings.red_robot}
            none={strategysOwn(strategy)}
            onChange={(red_robot) =>
              attempt(() =>
                rememberSettings(checkedSettings(catalogue.value.game, { ...settings, red_robot })),
              )
            }
          />
        </div>
        <OpponentPicker of={opponents} />
        <label>
          <span>{t(LABELS.seeds)}</span>
          <select
            value={seedCount.value}
            onChange={({ currentTarget }) => {
              seedCount.value = currentTarget.value;
            }}
          >
            {SEED_COUNTS.map((count) => (
              <option key={count} value={count}>
                {Number(count).toLocaleString(lang.value)}
              </option>
            ))}
          </select>
        </label>
        <div>
          <SettingsButton value={settings} onChange={rememberSettings} strategies={{ red: strategy }} />
        </div>
      </div>
      <label class="row robots-tune">
        <input
          type="checkbox"
          checked={tune.value}
          onChange={({ currentTarget }) => {
            tune.value = currentTarget.checked;
          }}
        />
        {t({
          ja: '機体ごとに作戦の数を調整してから比べる（時間がかかります）',
          en: 'Tune the strategy’s numbers for each robot first (takes longer)',
        })}
      </label>
      {others.length > 0 && <p class="muted">{others.join(' · ')}</p>}
      <DraftsLeftOut of={opponents} />
      {problems.length > 0 && <ProblemList problems={problems} />}
    </div>
  );
}

function Shown(found: Found) {
  const [curve, setCurve] = useState<string>();
  const { findings } = found;
  const { base, conclusions, caveats, numbers, functions } = findings;
  return (
    <>
      <section class="card stack">
        <div class="row robots-heading">
          <h3>
            {t({ ja: 'いまの機体での勝率', en: 'Win rate on the robot as it is' })}{' '}
            <span class="numeric robots-base">
              {percent(base.rate)} ± {tenths(base.standard_error)}
            </span>
          </h3>
          <CsvButton found={found} />
        </div>
        <Sentences of={conclusions} />
      </section>
      <Gains findings={findings} onCurve={setCurve} />
      <Sentences of={[...caveats, played(findings)]} muted />
      {curve && (
        <CurveDialog
          request={request.value}
          effects={[...numbers, ...functions]}
          first={curve}
          onClose={() => setCurve(undefined)}
        />
      )}
    </>
  );
}

function played({ matches, opponents, skipped }: Findings): Text {
  const [count, met, left] = [
    matches.toLocaleString(lang.value),
    ...[opponents, skipped].map((names) => names.map((name) => t(name)).join(t({ ja: '、', en: ', ' }))),
  ];
  return {
    ja: `${count} 試合の結果です。相手: ${met}。${left && `同じ作戦なので除いた相手: ${left}。`}`,
    en: `From ${count} matches against: ${met}. ${left && `Skipped as the same strategy: ${left}.`}`,
  };
}
