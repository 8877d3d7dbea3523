import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Briefing, Order } from '../../../base/core';
import { type Text, t } from '../../../base/i18n';
import { Button, ProblemList, Spinner } from '../../../base/ui';
import { seconds } from '../times';
import { focusFirst, Pad, usePauseWhenHidden } from './Pad';
import { type Answer, isCostly, NOISE, Quick, TIME_TO_CHOOSE_MS } from './quick';
import { Result, type Ways } from './Result';
import { words } from './words';

/** Situations from our plan's matches, each with a few seconds to choose in. */
export function QuickSituations({ briefing, ...ways }: Ways & { briefing: Briefing }) {
  const quick = useMemo(() => new Quick(briefing), []);
  useLayoutEffect(() => () => quick.free(), [quick]);
  usePauseWhenHidden(quick.clock);
  const [situations, shown, answer] = [quick.situations.value, quick.shown.value, quick.answer.value];
  if (quick.problems.value.length > 0) return <ProblemList problems={quick.problems.value} />;
  if (!situations) return <Spinner label={t({ ja: '場面を選んでいます', en: 'Choosing situations' })} />;

  const panel = (title: Text, text: Text | undefined, go: Text | undefined, onGo: () => void) => (
    <section key={title.en} class="drill-panel card" ref={focusFirst}>
      <h2>{t(title)}</h2>
      {text && <p>{t(text)}</p>}
      <div class="row">
        {go && (
          <Button variant="primary" once onClick={onGo}>
            {t(go)}
          </Button>
        )}
        <Button variant="quiet" onClick={ways.onBack}>
          {t(words.quit)}
        </Button>
      </div>
    </section>
  );
  const [count, limit] = [situations.length, TIME_TO_CHOOSE_MS / 1000];
  if (!shown) {
    const text =
      count > 0
        ? {
            ja: `${count} 場面を出します。うちは赤です。${limit} 秒以内に、次にすることを選んでください。`,
            en: `There are ${count} situations. We are red. Choose what to do next within ${limit} s.`,
          }
        : {
            ja: 'この作戦の試合には、選び方で勝率が変わる場面が見つかりませんでした。',
            en: 'No situation was found in this plan’s matches where the choice changes its chances.',
          };
    return panel(words.quick, text, count > 0 ? words.start : undefined, () => quick.next());
  }

  const optionOf = ({ key }: Order) => shown.situation.options.find((it) => it.key === key);
  const isRunning = quick.clock.playing.value;
  const status = (
    <>
      <b class="numeric">{seconds(shown.ms)}</b>
      <span class="numeric">{shown.replay.at(shown.ms).score.join(' : ')}</span>
      <TimeLeft quick={quick} />
      <span class="numeric">{`${situations.indexOf(shown.situation) + 1}/${count}`}</span>
    </>
  );
  return (
    <Pad
      picture={quick.shown}
      aspect={shown.replay.aspect()}
      orders={shown.orders}
      isOpen={(it) => isRunning && Boolean(optionOf(it))}
      onOrder={(it) => quick.choose(optionOf(it))}
      status={status}
    >
      {quick.isOver.value ? (
        <Result title={t(words.quick)} figures={quick.figures} {...ways}>
          {quick.missed.map((it, index) => (
            <li key={index}>{`${seconds(it.situation.ms)} ${t({ ja: '秒', en: 's' })}: ${t(judged(it))}`}</li>
          ))}
        </Result>
      ) : answer ? (
        panel(verdict(answer), judged(answer), { ja: '次へ', en: 'Next' }, () => quick.next())
      ) : (
        !isRunning &&
        panel({ ja: '一時停止中', en: 'Paused' }, undefined, words.resume, () => quick.clock.play())
      )}
    </Pad>
  );
}

function TimeLeft({ quick }: { quick: Quick }) {
  const left = TIME_TO_CHOOSE_MS - quick.clock.ms.value;
  return (
    <progress
      class="drill-doing"
      aria-label={t({ ja: '残り時間', en: 'Time left' })}
      value={left}
      max={TIME_TO_CHOOSE_MS}
    />
  );
}

function verdict(answer: Answer): Text {
  if (!answer.option) return { ja: '時間切れ', en: 'Out of time' };
  if (answer.option.is_plan) return { ja: '○ カードのとおり', en: '○ As the card says' };
  return isCostly(answer)
    ? { ja: '× カードとは違います', en: '× Not what the card says' }
    : { ja: '△ カードとは違いますが、損はありません', en: '△ Not what the card says, but no worse' };
}

/** The card's answer, and what the driver's own would have cost. */
function judged({ situation, option }: Answer): Text {
  const plan = situation.options.find(({ is_plan }) => is_plan);
  if (!plan) return { ja: '', en: '' };
  const rate = (share: number) => `${Math.round(100 * share)}%`;
  const card = {
    ja: `カードは「${plan.label.ja}」で、勝率 ${rate(plan.rate)}。`,
    en: `The card says “${plan.label.en}”, which wins ${rate(plan.rate)}.`,
  };
  if (!option || option.is_plan) return card;
  const cost = plan.rate - option.rate;
  const points = Math.abs(Math.round(100 * plan.rate) - Math.round(100 * option.rate));
  const worth =
    cost >= NOISE
      ? { ja: `${points} ポイントの損です。`, en: `it costs ${points} points.` }
      : cost > -NOISE
        ? { ja: 'ほぼ同じです。', en: 'about the same.' }
        : { ja: `この場面では ${points} ポイント得です。`, en: `here it gains ${points} points.` };
  return {
    ja: `${card.ja}「${option.label.ja}」は ${rate(option.rate)} で、${worth.ja}`,
    en: `${card.en} “${option.label.en}” wins ${rate(option.rate)}: ${worth.en}`,
  };
}
