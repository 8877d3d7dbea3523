import { X } from 'lucide-preact';
import { t } from '../../../base/i18n';
import { sameJson } from '../../../base/json';
import { Button } from '../../../base/ui';
import { Check } from '../../../base/ui/Checklist';
import { paramValue } from '../../../base/ui/params';
import { robotName } from '../../../shared/robots';
import { RobotSelect } from '../../../shared/robots/RobotSelect';
import { resolved } from '../../../shared/team';
import type { Option } from '../../../shared/team/stored';
import { numbers, sourceOf } from '../measured';
import { has, mechanisms, uses } from '../mechanisms';
import { choiceOf } from '../own';
import { amountOf, GUESS } from '../RobotForm';
import { TypedInput } from '../TypedInput';
import type { Numeric } from '../typed';
import { addOption, changed, chosenOptions, ourEntered, replaceOption, timeOf } from './options';

const STEPS: Option = { steps: true };

/** What the team could build: mechanisms, other numbers and other robots. */
export function Candidates() {
  const [options, entered] = [chosenOptions(), ourEntered()];
  const { robot } = entered;
  const present = (param: Numeric) => amountOf(param, Number(paramValue(robot, param)));
  const tick = (option: Option) => (on: boolean) => (on ? addOption(option) : replaceOption(option));
  const typing = (option: Option, param: Numeric) => (typed: string) => {
    changed(param, typed);
    replaceOption(option, { ...option, typed: typed.trim() });
  };
  const remover = (option: Option, name: string) => (
    <Button variant="quiet" icon={X} iconOnly once onClick={() => replaceOption(option)}>
      {t({ ja: `「${name}」を候補から外す`, en: `Remove “${name}”` })}
    </Button>
  );
  const [addNumber, addRobot] = [
    t({ ja: '＋ 数値を変える', en: '+ Change a number' }),
    t({ ja: '＋ 別の機体', en: '+ Another robot' }),
  ];

  return (
    <>
      <ul class="advice-candidates">
        {mechanisms()
          .filter(({ name }) => !has(robot, name))
          .map(({ name, doing }) => {
            const option = options.find((it) => 'gain' in it && it.gain === name);
            const time = timeOf(name);
            const guess = time && sourceOf(entered, time).isGuess ? `${t(GUESS)} ` : '';
            return (
              <li key={name}>
                <Check
                  label={t(doing)}
                  checked={option !== undefined}
                  onChange={tick(option ?? { gain: name })}
                />
                {option && time && (
                  <TypedInput
                    aria-label={t(time.label)}
                    placeholder={guess + present(time)}
                    value={('typed' in option && option.typed) || ''}
                    onCommit={typing(option, time)}
                  />
                )}
              </li>
            );
          })}
        {options.map((option, at) => {
          if ('robot' in option) {
            const name = robotName(resolved(option.robot));
            return (
              <li key={`${at} of ${options.length}`}>
                <bdi class="advice-label">{name}</bdi>
                {remover(option, name)}
              </li>
            );
          }
          const param = 'change' in option && numbers().find(({ name }) => name === option.change);
          return (
            param && (
              <li key={`${at} of ${options.length}`}>
                <span class="advice-label">
                  {t(param.label)} {present(param)} →
                </span>
                <TypedInput
                  aria-label={t(param.label)}
                  value={option.typed}
                  onCommit={typing(option, param)}
                />
                {remover(option, t(param.label))}
              </li>
            )
          );
        })}
      </ul>
      <div class="row">
        <select
          aria-label={addNumber}
          value=""
          onChange={({ currentTarget: menu }) => {
            addOption({ change: menu.value, typed: '' });
            menu.value = '';
          }}
        >
          <option value="">{addNumber}</option>
          {numbers()
            .filter((param) => uses(robot, param))
            .map(({ name, label }) => (
              <option key={name} value={name}>
                {t(label)}
              </option>
            ))}
        </select>
        <RobotSelect
          label={addRobot}
          none={addRobot}
          value={undefined}
          onChange={(it) => it && addOption({ robot: choiceOf(it) })}
        />
        <Check
          label={t({
            ja: '小さな改良をひととおり試す（時間がかかります）',
            en: 'Try every small improvement (takes longer)',
          })}
          checked={options.some((it) => sameJson(it, STEPS))}
          onChange={tick(STEPS)}
        />
      </div>
    </>
  );
}
