import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Order, Replay } from '../../../base/core';
import { lang, t } from '../../../base/i18n';
import { theme } from '../../../base/styles/theme';
import type { Playback } from '../playback';
import { Spot } from '../Spot';
import { useCanvas } from '../useCanvas';

/** The replay on show, and its moment. */
export type Picture = ReadonlySignal<{ replay: Replay; ms: number } | null>;

type Props = {
  picture: Picture;
  aspect: number;
  /** Those with a key get a button, and those with a spot can be pressed in the picture. */
  orders: Order[];
  isOpen: (order: Order) => boolean;
  onOrder: (order: Order) => void;
  status: ComponentChildren;
  /** What stands in place of the buttons. */
  children?: ComponentChildren;
};

/** The field, with the few orders that the robot has: by key, by button, or by a tap on the picture. */
export function Pad({ picture, aspect, orders, isOpen, onOrder, status, children }: Props) {
  const canvas = useCanvas((context) =>
    picture.value?.replay.paint(context, picture.value.ms, lang.value, theme.value),
  );
  const give = (order?: Order) => order && isOpen(order) && onOrder(order);
  useLayoutEffect(() => {
    // By the key's place, so that Japanese input makes no difference.
    const onKeyDown = ({ code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) =>
      repeat ||
      ctrlKey ||
      metaKey ||
      altKey ||
      give(orders.find(({ key }) => code === `Key${key?.toUpperCase()}`));
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  });
  return (
    <div class="drill-pad match-red" style={{ '--aspect': aspect }}>
      <div class="drill-status">{status}</div>
      <div class="match-field">
        <canvas
          ref={canvas}
          role="img"
          aria-label={t({ ja: '試合の様子。赤がうちの機体です。', en: 'The match. Our robot is red.' })}
        />
        <div class="match-spots" aria-hidden>
          {orders.filter(isOpen).map((order, index) => (
            <Spot key={index} order={order} onPress={() => give(order)} />
          ))}
        </div>
      </div>
      <div class="drill-side">
        {children || (
          <fieldset class="drill-orders" aria-label={t({ ja: '指示', en: 'Orders' })}>
            {orders.map(
              (order) =>
                order.key && (
                  <button key={order.key} type="button" disabled={!isOpen(order)} onClick={() => give(order)}>
                    <kbd>{order.key.toUpperCase()}</kbd>
                    {t(order.label)}
                  </button>
                ),
            )}
          </fieldset>
        )}
      </div>
    </div>
  );
}

/** Stops `clock` when the tab is hidden. */
export function usePauseWhenHidden(clock: Playback): void {
  useLayoutEffect(() => {
    const onChange = () => document.hidden && clock.pause();
    document.addEventListener('visibilitychange', onChange);
    return () => document.removeEventListener('visibilitychange', onChange);
  }, [clock]);
}

/** Gives the keyboard to the first button of a panel that has just appeared. */
export function focusFirst(panel: HTMLElement | null): void {
  panel?.querySelector('button')?.focus({ preventScroll: true });
}
