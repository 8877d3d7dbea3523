import { useId } from 'preact/hooks';
import { t, userText } from '../../base/i18n';
import { href } from '../../base/router';
import { ParamForm } from '../../base/ui/ParamForm';
import { paramValue, unitWords } from '../../base/ui/params';
import type { OwnRobot } from '../../shared/library';
import { inPercent } from '../../shared/team/words';
import { type Entered, entering, numbers, pacing, sourceOf, spreadsOf } from './measured';
import { has, mechanisms, otherChoices, uses, withMechanism } from './mechanisms';
import { editRobot, openEntered } from './own';
import { PACES, Segments } from './Segments';
import { TypedInput } from './TypedInput';
import { kindOf, type Numeric } from './typed';

/** Besides each mechanism's own, the numbers that a stopwatch gives and that matter most. */
const MAIN = ['speed', 'seconds.pick', 'seconds.place', 'chance.place', 'grab'];

const EXAMPLES = {
  time: { ja: '例: 3〜5', en: 'e.g. 3-5' },
  speed: { ja: '例: 3 m 4.2 秒', en: 'e.g. 3 m in 4.2 s' },
  share: { ja: '例: 7/8', en: 'e.g. 7/8' },
  plain: { ja: '', en: '' },
};

export const GUESS = { ja: '推定', en: 'guess' };

/** An edit starts from the robot as it is then, since leaving one field may be what presses the next. */
const edit = (change: (before: Entered<OwnRobot>) => Entered<OwnRobot>) => editRobot(change(openEntered()));

/** The open robot, as it was measured. */
export function RobotForm() {
  const entered = openEntered();
  const { robot, measured } = entered;
  const [capacity, ...used] = [
    ...numbers().filter(({ name }) => name === 'capacity'),
    ...numbers().filter((it) => it.name !== 'capacity' && uses(robot, it)),
  ];
  const isMain = (it: Numeric) =>
    MAIN.includes(it.name) || mechanisms().some(({ name }) => name === it.function);
  const place = ({ name }: Numeric) => (MAIN.includes(name) ? MAIN.indexOf(name) : MAIN.length);
  const fields = (params: Numeric[]) => (
    <div class="team-fields">
      {params.map((param) => (
        <Field key={param.name} param={param} entered={entered} />
      ))}
    </div>
  );
  return (
    <>
      <section class="card stack">
        <h3>{t({ ja: 'まず、この 3 つだけ', en: 'Three answers are enough to start' })}</h3>
        <div class="team-answers">
          <Segments
            label={t({ ja: '速さ', en: 'How fast' })}
            options={PACES.map(({ value, name }) => ({ value, name: t(name) }))}
            value={measured.pace}
            onChange={(pace) => edit((it) => pacing(it, pace))}
          />
          {capacity && (
            <Segments
              label={t(capacity.label)}
              options={Array.from({ length: capacity.max }, (_, at) => ({
                value: at + 1,
                name: String(at + 1),
              }))}
              value={
                sourceOf(entered, capacity).isGuess && !robot.capacity
                  ? undefined
                  : paramValue(robot, capacity)
              }
              onChange={(count) => edit((it) => entering(it, capacity, String(count)))}
            />
          )}
          <fieldset class="team-segments">
            <legend>{t({ ja: 'ある機構', en: 'What it has' })}</legend>
            {mechanisms().map(({ name, doing }) => (
              <label key={name}>
                <input
                  type="checkbox"
                  checked={has(robot, name)}
                  onChange={({ currentTarget: { checked } }) =>
                    edit((it) => ({ ...it, robot: withMechanism(it.robot, name, checked) }))
                  }
                />
                {t(doing)}
              </label>
            ))}
          </fieldset>
        </div>
      </section>
      <section class="card stack">
        <div>
          <h3>{t({ ja: '測った数値', en: 'What you have measured' })}</h3>
          <p class="muted">
            {t({
              ja: '測ったまま入れてください。何回か測った時間は「3.8 4.1 4.6」と並べます。空の欄は推定の値で計算します。',
              en: 'Enter it as you measured it; list several runs as 3.8 4.1 4.6. An empty field is guessed. ',
            })}
            <a href={href('help', ['robot', 'mine'])}>{t({ ja: '測り方', en: 'How to measure' })}</a>
          </p>
        </div>
        {fields(used.filter(isMain).toSorted((a, b) => place(a) - place(b)))}
        <details>
          <summary>{t({ ja: 'そのほかの数値とメモ', en: 'Other numbers, and notes' })}</summary>
          <div class="stack">
            {fields(used.filter((it) => !isMain(it)))}
            <ParamForm
              params={otherChoices(robot)}
              values={robot}
              onChange={(robot) => editRobot({ robot, measured })}
            />
            <textarea
              rows={2}
              aria-label={t({ ja: 'メモ', en: 'Notes' })}
              placeholder={t({
                ja: 'メモ（いつ、どうやって測ったか など）',
                en: 'Notes, such as when and how you measured',
              })}
              value={userText(robot.notes)}
              onInput={({ currentTarget }) =>
                editRobot({ robot: { ...robot, notes: currentTarget.value }, measured })
              }
            />
          </div>
        </details>
      </section>
    </>
  );
}

export function amountOf(param: Numeric, value: number): string {
  return kindOf(param) === 'share' ? `${inPercent(value)}%` : `${value} ${unitWords(param, value)}`.trim();
}

const exampleOf = (param: Numeric) =>
  param.name === 'variation' ? t({ ja: '例: 15%', en: 'e.g. 15%' }) : t(EXAMPLES[kindOf(param)]);

function Field({ param, entered }: { param: Numeric; entered: Entered }) {
  const id = useId();
  const { typed = '', isGuess } = sourceOf(entered, param);
  const spreads = spreadsOf(entered);
  const spread = spreads.get(param.name);
  const isDerived = param.name === 'variation' && spreads.size > 0;
  return (
    <div class="team-field">
      <label for={id} title={param.help && t(param.help)}>
        {t(param.label)}
      </label>
      <TypedInput
        id={id}
        value={typed}
        placeholder={exampleOf(param)}
        onCommit={(text) => edit((it) => entering(it, param, text))}
      />
      <span class="muted numeric team-amount">
        {isGuess && (
          <span class="team-chip team-worse">
            {t(isDerived ? { ja: '測った幅から', en: 'from your runs' } : GUESS)}
          </span>
        )}{' '}
        {amountOf(param, Number(paramValue(entered.robot, param)))}
        {spread !== undefined && ` ±${Math.round(spread * 100)}%`}
      </span>
    </div>
  );
}
