import type { Effect, Findings, Sign, Trial } from '../../base/core';
import { type Text, t } from '../../base/i18n';
import { scale } from '../../base/ui/scales';
import { withError } from '../../shared/evaluation/findings';

const SIGNS: Record<Sign, Text> = {
  gain: { ja: '上がる', en: 'gains' },
  loss: { ja: '下がる', en: 'loses' },
  unclear: { ja: '0 と区別できない', en: 'cannot be told from 0' },
  unchanged: { ja: '変化なし', en: 'no change' },
};

type Range = [number, number];

/** A range that holds 0 and every interval, and is never so small that noise would look large. */
export function rangeOf(trials: Trial[]): Range {
  const ends = trials.flatMap(({ gain }) => gain.interval);
  return [Math.min(-0.02, ...ends), Math.max(0.05, ...ends)];
}

const stepsOf = ({ better, worse }: Effect) => [better, worse].filter((it) => it !== null);
const isInert = (effect: Effect) => stepsOf(effect).every(({ sign }) => sign === 'unchanged');

type Props = { findings: Findings; onCurve: (name: string) => void };

/** What a step each way does to each number and function. */
export function Gains({ findings: { numbers, functions }, onCurve }: Props) {
  const lists = [
    {
      effects: numbers,
      title: { ja: '数値を 1 段階変えると', en: 'One step in a number' },
      about: {
        ja: '時間は 2 割短く、速さは 1.25 倍（かかる時間が 2 割短い）、本数は 1 回の時間はそのままで 1 本多くしています。',
        en: 'Times are a fifth shorter, speeds 1.25 times as high (which also saves a fifth), and counts one more in the same time.',
      },
    },
    {
      effects: functions,
      title: { ja: '機能を足す・強化する・捨てると', en: 'A function gained, boosted or dropped' },
      about: {
        ja: '数値の 1 段階より大きな変更なので、別の目盛りで比べています。',
        en: 'These are larger changes than one step in a number, so they are ranked apart, on a scale of their own.',
      },
    },
  ];
  const curveButton = ({ name, label }: Effect) => (
    <button
      key={name}
      type="button"
      class="robots-lever"
      aria-haspopup="dialog"
      onClick={() => onCurve(name)}
    >
      {t(label)}
    </button>
  );
  return (
    <>
      {lists
        .filter(({ effects }) => effects.length > 0)
        .map(({ effects, title, about }) => (
          <section key={title.en} class="card robots-gains">
            <h3>{t(title)}</h3>
            <p class="muted">
              {t(about)}
              {t({
                ja: '棒は勝率の差（ポイント）、細い線は 95% 区間です。名前を押すと曲線が見られます。',
                en: ' A bar is the change in win rate, in points, and its line the 95% interval. Press a name for its curve.',
              })}
            </p>
            <ol>
              {effects
                .filter((effect) => !isInert(effect))
                .map((effect) => (
                  <li key={effect.name} data-name={effect.name}>
                    <div>
                      {curveButton(effect)}
                      {effect.leads && (
                        <span class="robots-chip robots-better">
                          {t({ ja: '最優先の候補', en: 'top pick' })}
                        </span>
                      )}
                      {effect.dips && (
                        <span class="robots-chip robots-worse">{t({ ja: '逆転あり', en: 'dips' })}</span>
                      )}
                    </div>
                    <Steps effect={effect} range={rangeOf(effects.flatMap(stepsOf))} />
                  </li>
                ))}
            </ol>
            {effects.some(isInert) && (
              <p class="robots-inert">
                <span class="muted">
                  {t({
                    ja: '1 段階変えても、どのシードの勝ち数も変わらなかったもの:',
                    en: 'A step left the wins of every seed as they were:',
                  })}
                </span>
                {effects.filter(isInert).map(curveButton)}
              </p>
            )}
          </section>
        ))}
    </>
  );
}

function Steps({ effect: { now, better, worse }, range }: { effect: Effect; range: Range }) {
  // A number's unit is said once.
  const change = (to: Trial) =>
    `${typeof now.value === 'number' ? now.value : t(now.words)} → ${t(to.words)}`;
  return (
    <div>
      {better ? (
        <GainRow
          trial={better}
          range={range}
          words={`${t({ ja: '改良', en: 'Better' })} ${change(better)}`}
        />
      ) : (
        <p class="muted">
          {t({
            ja: `これ以上の改良はありません（${t(now.words)}）`,
            en: `No better step than ${t(now.words)}`,
          })}
        </p>
      )}
      {worse && (
        <GainRow
          trial={worse}
          range={range}
          words={`${t({ ja: '悪化', en: 'Worse' })} ${change(worse)}`}
          minor
        />
      )}
    </div>
  );
}

type RowProps = { trial: Trial; range: Range; words: string; minor?: boolean };

/** One gain as words, a bar and figures. */
export function GainRow({ trial: { gain, sign }, range, words, minor }: RowProps) {
  const at = scale(range, [0, 100]);
  const span = (a: number, b: number) => ({
    left: `${at(Math.min(a, b))}%`,
    width: `${Math.abs(at(a) - at(b))}%`,
  });
  return (
    <div class={`robots-gain robots-sign-${sign} ${minor ? 'robots-minor' : ''}`}>
      <span class="numeric">{words}</span>
      <span class="robots-track" aria-hidden="true">
        <span class="robots-zero" style={span(0, 0)} />
        <span class="robots-bar" style={span(0, gain.change)} />
        {sign !== 'unchanged' && <span class="robots-interval" style={span(...gain.interval)} />}
      </span>
      <span class="numeric robots-figure">{withError(gain)}</span>
      <span class="robots-sign">{t(SIGNS[sign])}</span>
    </div>
  );
}
