import { useComputed } from '@preact/signals';
import { useId, useMemo } from 'preact/hooks';
import type { Decision, Side } from '../../base/core';
import { t } from '../../base/i18n';
import { SideMark } from '../../base/ui/SideMark';
import { BlocksView } from '../../shared/blocks/BlocksView';
import { spellsOf } from './requests';
import { INDEX, type Shown, SIDES, type Viewer } from './viewer';

type Props = { viewer: Viewer; shown: Shown };

/** What each side is doing and why, and one side's blocks with what the decision made of each. */
export function Decisions({ viewer, shown }: Props) {
  const id = useId();
  const studied = viewer.studied.value;
  const decisions = { red: useDecision(viewer, 'red'), blue: useDecision(viewer, 'blue') };
  const plan = spellsOf(shown.request.takeover).findLast(
    ({ side, from_ms, plan }) => plan && side === studied && from_ms <= (decisions[studied]?.ms ?? -1),
  )?.plan;
  const own = shown.request[studied];
  const strategy = useMemo(() => (plan ? { ...own, blocks: plan } : own), [own, plan]);
  return (
    <section class="match-decisions card" aria-labelledby={id}>
      <div class="match-heading">
        <h2 id={id}>{t({ ja: 'いまの判断', en: 'Current decision' })}</h2>
        <span class="muted">
          {t({ ja: '選んだ側のブロックが下に出ます', en: 'Pick a side to see its blocks' })}
        </span>
      </div>
      {SIDES.map((side) => (
        <button
          key={side}
          type="button"
          class={`match-decision match-${side}`}
          aria-pressed={side === studied}
          onClick={() => {
            viewer.studied.value = side;
          }}
        >
          <SideMark side={side} />
          <Reasoning decision={decisions[side]} />
        </button>
      ))}
      <div class={`match-blocks match-${studied}`}>
        {shown.request.transcript && shown.request[studied].blocks.length === 0 ? (
          <p class="muted">
            {t({ ja: '外部エンジンなので、ブロックはありません。', en: 'An outside engine has no blocks.' })}
          </p>
        ) : (
          <BlocksView strategy={strategy} notes={decisions[studied]?.blocks} />
        )}
      </div>
    </section>
  );
}

/** The same object until it changes, so that the many frames between two decisions redraw nothing. */
function useDecision(viewer: Viewer, side: Side): Decision | null {
  const decision = useComputed(() => viewer.moment.value?.decisions[INDEX[side]] ?? null);
  const content = useComputed(() => JSON.stringify(decision.value)).value;
  return useMemo(() => decision.peek(), [content]);
}

function Reasoning({ decision }: { decision: Decision | null }) {
  const chain = decision?.chain.map((link) => t(link)).join(' → ');
  return (
    <span>
      <strong>{t(decision?.action ?? { ja: 'まだ判断していません', en: 'No decision yet' })}</strong>
      <span class="match-chain" title={chain}>
        {chain}
      </span>
    </span>
  );
}
