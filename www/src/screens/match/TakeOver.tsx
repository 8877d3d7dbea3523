import './takeover.css';
import { useComputed } from '@preact/signals';
import { Gamepad2, History, Timer, Undo2 } from 'lucide-preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Order } from '../../base/core';
import { type Text, t } from '../../base/i18n';
import { href, navigate } from '../../base/router';
import { Button, Menu, Notice } from '../../base/ui';
import { SideMark } from '../../base/ui/SideMark';
import { isSecondTap } from '../../base/ui/secondTap';
import { catalogue } from '../../shared/game';
import { hasRobots } from '../../shared/team/conditions';
import { DRILL } from './drill/words';
import { HAND_PLAYED, HandPlayedDialog } from './HandPlayedDialog';
import { waitsForOrders } from './requests';
import { Spot } from './Spot';
import { type Shown, SIDES, type Viewer } from './viewer';

type Props = { viewer: Viewer; shown: Shown };

const FROM_THE_START = {
  red: { ja: '赤を最初から操作する', en: 'Play red, from the start' },
  blue: { ja: '青を最初から操作する', en: 'Play blue, from the start' },
};
const FROM_HERE = {
  red: { ja: '赤をこの場面から操作する', en: 'Play red, from this moment' },
  blue: { ja: '青をこの場面から操作する', en: 'Play blue, from this moment' },
};

export function TakeOverMenu({ viewer }: Pick<Props, 'viewer'>) {
  const { driving, playback, shown } = viewer;
  const [listing, setListing] = useState(false);
  const midway = useComputed(() => {
    const goesOn = shown.value?.summary.person?.waiting || playback.ms.value < playback.duration.value;
    return shown.value !== null && playback.ms.value > 0 && goesOn;
  }).value;
  const drill = { label: t(DRILL), icon: Timer, onSelect: () => navigate(href('match', ['drill'])) };
  const items = [
    ...(hasRobots(catalogue.value.game) ? [drill] : []),
    ...SIDES.map((side) => ({
      label: t(FROM_THE_START[side]),
      disabled: !shown.value,
      onSelect: () => driving.start(side, 0),
    })),
    ...SIDES.map((side) => ({
      label: t(FROM_HERE[side]),
      disabled: !midway,
      onSelect: () => driving.start(side, playback.position),
    })),
    { label: `${t(HAND_PLAYED)}…`, icon: History, onSelect: () => setListing(true) },
  ];
  return (
    <>
      <Menu
        label={t({ ja: '自分で操作する', en: 'Take over' })}
        icon={Gamepad2}
        compact
        caption={t({ ja: '自分で操作', en: 'Take over' })}
        usesFields
        items={items}
      />
      {listing && <HandPlayedDialog viewer={viewer} onClose={() => setListing(false)} />}
    </>
  );
}

/** Says that a person has a part in the match, with the ways out. */
export function TakeOverNotice({ viewer: { setup, driving, reviewer, shown } }: Pick<Props, 'viewer'>) {
  const { takeover } = setup.request.value;
  if (!takeover || shown.value?.summary.person?.waiting) return null;
  if (takeover.luck !== undefined) {
    const back = (
      <Button once onClick={() => reviewer.leaveLine()}>
        {t({ ja: '元の試合に戻る', en: 'Back to the match' })}
      </Button>
    );
    return (
      <Notice actions={back}>
        {t({ ja: '途中から、よい手順で進めた一例です。', en: 'One way that the better line can go.' })}
      </Notice>
    );
  }
  const actions = (
    <>
      {waitsForOrders(takeover) && <UndoButton driving={driving} />}
      <Button once usesFields onClick={() => driving.start(takeover.side, takeover.from_ms)}>
        {t({ ja: 'もう一度', en: 'Play again' })}
      </Button>
      <StopButton driving={driving} />
    </>
  );
  return (
    <Notice actions={actions}>
      {t({ ja: '手動の操作が入った試合です。', en: 'Part of this match is played by hand.' })}
    </Notice>
  );
}

/** Everything that the person can order, while the match waits for them. */
export function Orders({ viewer, shown: { summary } }: Props) {
  const id = useId();
  const [refused, setRefused] = useState<Order | null>(null);
  const { driving } = viewer;
  const card = useRef<HTMLElement>(null);
  // On a phone it appears below the field, where nobody would notice that the match waits.
  useLayoutEffect(() => {
    card.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const side = summary.person?.side ?? 'red';
  const reason = refused && summary.orders.includes(refused) ? refused.refusal : undefined;
  const button = (order: Order, index: number) => (
    // Not `disabled`, so that it keeps the focus and can say why.
    <Button
      key={index}
      once
      aria-disabled={Boolean(order.refusal)}
      title={order.refusal && t(order.refusal)}
      onClick={() => (order.refusal ? setRefused(order) : driving.order(order.call))}
    >
      {t(order.label)}
    </Button>
  );
  return (
    <section ref={card} class={`match-decisions match-orders card match-${side}`} aria-labelledby={id}>
      <div class="match-orders-heading">
        <SideMark side={side} />
        <h2 id={id}>{t({ ja: 'あなたの番です', en: 'Your turn' })}</h2>
      </div>
      <p class="match-orders-hint muted" role="status" data-refused={Boolean(reason)}>
        {t(
          reason ?? {
            ja: 'ボタンか、絵の中の場所を押してください。',
            en: 'Press a button, or a place in the picture.',
          },
        )}
      </p>
      <div class="match-orders-list">
        {grouped(summary.orders).map(({ group, orders }) => (
          <fieldset key={group?.en} data-plain={!group}>
            <legend class={group ? 'muted' : 'visually-hidden'}>
              {t(group ?? { ja: '指示', en: 'Orders' })}
            </legend>
            {orders.map(button)}
          </fieldset>
        ))}
      </div>
      <div class="match-orders-actions">
        <UndoButton driving={driving} />
        <Button once onClick={() => driving.handBack()}>
          {t({ ja: '続きは作戦に任せる', en: 'Let the strategy finish' })}
        </Button>
        <StopButton driving={driving} />
      </div>
    </section>
  );
}

/** The places of the picture that can be pressed. They repeat buttons of `Orders`, so only a pointer meets them. */
export function Spots({ viewer: { shown, playback, driving } }: Pick<Props, 'viewer'>) {
  const current = useComputed(
    () => playback.playing.value || playback.ms.value >= playback.duration.value,
  ).value;
  const summary = shown.value?.summary;
  if (!current || !summary?.person?.waiting) return null;
  return (
    <div class={`match-spots match-${summary.person.side}`} aria-hidden>
      {summary.orders.map(
        (order, index) =>
          !order.refusal && (
            <Spot
              key={index}
              order={order}
              onPress={(event) => isSecondTap(event) || driving.order(order.call)}
            />
          ),
      )}
    </div>
  );
}

function UndoButton({ driving }: Pick<Viewer, 'driving'>) {
  return (
    <Button icon={Undo2} once disabled={!driving.canUndo} onClick={() => driving.undo()}>
      {t({ ja: '1 つ戻す', en: 'Undo' })}
    </Button>
  );
}

function StopButton({ driving }: Pick<Viewer, 'driving'>) {
  return (
    <Button variant="quiet" once onClick={() => driving.stop()}>
      {t({ ja: '操作をやめる', en: 'Stop taking over' })}
    </Button>
  );
}

function grouped(orders: Order[]): { group?: Text; orders: Order[] }[] {
  const groups = new Map<string | undefined, Order[]>();
  for (const order of orders) groups.set(order.group?.en, [...(groups.get(order.group?.en) ?? []), order]);
  return [...groups.values()].map((orders) => ({ group: orders[0]?.group, orders }));
}
