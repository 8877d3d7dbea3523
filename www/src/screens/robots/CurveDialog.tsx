import { useMemo, useState } from 'preact/hooks';
import type { Curve, Effect } from '../../base/core';
import { t } from '../../base/i18n';
import { percent } from '../../base/i18n/figures';
import { Dialog } from '../../base/ui';
import { Answer, CsvButton, Sentences } from './Answer';
import { CurveChart } from './CurveChart';
import { GainRow, rangeOf } from './Gains';
import { measure } from './measure';
import { type Found, type Question, Study } from './study';

type Props = { request: Question; effects: Effect[]; first: string; onClose: () => void };

/** One number or function over its range, against the same opponents on the same seeds. */
export function CurveDialog({ request, effects, first, onClose }: Props) {
  const [name, setName] = useState(first);
  const study = useMemo(() => new Study(measure), []);
  const state = study.state.value;
  return (
    <Dialog wide title={t({ ja: '勝率の曲線', en: 'Win rate curve' })} onClose={onClose}>
      <div class="stack robots-curve-page">
        <div class="row robots-heading">
          <select
            aria-label={t({ ja: '変える項目', en: 'What changes' })}
            value={name}
            onChange={(event) => setName(event.currentTarget.value)}
          >
            {effects.map((effect) => (
              <option key={effect.name} value={effect.name}>
                {t(effect.label)}
              </option>
            ))}
          </select>
          {state.is === 'done' && <CsvButton found={state} />}
        </div>
        <Answer study={study} request={{ ...request, improve: { curve: name } }}>
          {(found) => <Shown {...found} />}
        </Answer>
      </div>
    </Dialog>
  );
}

function Shown({ findings: { curve, base, conclusions } }: Found) {
  if (!curve) return null;
  const isNumber = curve.points.every(({ value }) => typeof value === 'number');
  return (
    <>
      <Sentences of={conclusions} />
      {isNumber ? (
        <>
          <CurveChart curve={curve} base={base} />
          <p class="muted">
            {t({
              ja: '帯は、いまの機体との差の 95% 区間です。太い破線は、機体を良くすると勝率が下がる区間です。',
              en: 'The band is the 95% interval of the change from now. A thick dashed line marks where a better robot wins less.',
            })}
          </p>
          <details>
            <summary>{t({ ja: '数字で見る', en: 'The figures' })}</summary>
            <Points curve={curve} />
          </details>
        </>
      ) : (
        <Points curve={curve} />
      )}
    </>
  );
}

function Points({ curve: { points, now } }: { curve: Curve }) {
  const range = rangeOf(points);
  return (
    <div>
      {points.map((trial, at) => {
        const mark = at === now ? t({ ja: '（いま）', en: ' (now)' }) : '';
        return (
          <GainRow
            key={trial.value}
            trial={trial}
            range={range}
            words={`${t(trial.words)}${mark}: ${percent(trial.mean.rate)}`}
          />
        );
      })}
    </div>
  );
}
