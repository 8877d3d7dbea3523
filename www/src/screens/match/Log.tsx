import './log.css';
import { useComputed, useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LogRow } from '../../base/core';
import { type Text, t } from '../../base/i18n';
import { preference } from '../../base/storage/preference';
import { SideMark } from '../../base/ui/SideMark';
import { useSize } from '../../base/ui/useSize';
import { rowsInView, topShowing } from './logRows';
import { countUpTo, seconds } from './times';
import type { Shown, Viewer } from './viewer';

const ROW_HEIGHT = 36;
/** New rows are a fifth of a frame's work, and nobody reads them faster than this. */
const FOLLOW_EVERY_MS = 80;

const DETAILS = {
  all: { label: { ja: 'すべて', en: 'Everything' }, keeps: () => true },
  events: { label: { ja: '起きたことだけ', en: 'Events only' }, keeps: (row) => row.kind === 'event' },
  key: { label: { ja: '見どころだけ', en: 'Key events only' }, keeps: (row) => row.key },
} satisfies Record<string, { label: Text; keeps: (row: LogRow) => boolean }>;
type Detail = keyof typeof DETAILS;

const detail = preference<Detail>('log', 'all', Object.keys(DETAILS) as Detail[]);

/** The match in words. Only the rows in view are in the page, so its length costs nothing. */
export function Log({ viewer, shown }: { viewer: Viewer; shown: Shown }) {
  const kept = useComputed(() => viewer.shown.value?.summary.log.filter(DETAILS[detail.value].keeps) ?? []);
  const times = useComputed(() => kept.value.map(({ ms }) => ms));
  const reached = useComputed(() => countUpTo(times.value, viewer.playback.ms.value)).value;
  const rows = kept.value;

  const box = useRef<HTMLDivElement>(null);
  const top = useSignal(0);
  const { height } = useSize(box, 'css').value;
  const viewport = { count: rows.length, rowHeight: ROW_HEIGHT, top: top.value, height };
  // Scrubbing replaces every row at once, and spare ones only help a scroll by hand.
  const inHand = useSignal(false);
  const { from, to } = inHand.value ? rowsInView(viewport) : rowsInView(viewport, 0);
  const reveal = (row: number) => {
    top.value = topShowing(row, viewport);
    inHand.value = box.current?.matches(':hover') ?? false;
    // Scrolling lays the page out, so it waits for the frame's other changes.
    queueMicrotask(() => box.current?.scrollTo({ top: top.value }));
  };
  const followedAt = useRef(-Infinity);
  useLayoutEffect(() => {
    function follow() {
      followedAt.current = performance.now();
      reveal(reached - 1);
    }
    const wait = followedAt.current + FOLLOW_EVERY_MS - performance.now();
    if (wait <= 0) return follow();
    const timer = setTimeout(follow, wait);
    return () => clearTimeout(timer);
  }, [reached, rows, height]);

  // Rows of one moment share a time, so the time alone cannot say which one the keys are on.
  const picked = useSignal(-1);
  const now = rows[reached - 1]?.ms;
  const current = now !== undefined && rows[picked.value]?.ms === now ? picked.value : reached - 1;
  function pick(index: number) {
    const row = rows[index];
    if (!row) return;
    picked.value = index;
    viewer.playback.stopAt(row.ms);
    viewer.studied.value = row.side;
    reveal(index);
  }

  function onKeyDown(event: KeyboardEvent) {
    const page = Math.floor(height / ROW_HEIGHT);
    const move = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    pick(Math.min(Math.max(current + move, 0), rows.length - 1));
  }

  return (
    <div class="match-log">
      <div
        ref={box}
        class="match-log-rows"
        role="listbox"
        tabIndex={0}
        aria-label={t({ ja: 'ログ', en: 'Log' })}
        aria-activedescendant={current >= from && current < to ? `match-log-${current}` : undefined}
        onScroll={(event) => {
          const { scrollTop } = event.currentTarget;
          if (Math.abs(scrollTop - top.value) > 1) inHand.value = true;
          top.value = scrollTop;
        }}
        onPointerEnter={() => {
          inHand.value = true;
        }}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: `${rows.length * ROW_HEIGHT}px`, paddingTop: `${from * ROW_HEIGHT}px` }}>
          {rows.slice(from, to).map((row, offset) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list takes the focus and the keys.
            <div
              key={from + offset}
              id={`match-log-${from + offset}`}
              class="match-log-row"
              style={{ height: `${ROW_HEIGHT}px` }}
              role="option"
              aria-selected={from + offset === current}
              aria-posinset={from + offset + 1}
              aria-setsize={rows.length}
              data-kind={row.key ? 'key' : row.kind}
              onClick={() => pick(from + offset)}
            >
              <span class="numeric">{seconds(row.ms)}</span>
              <SideMark side={row.side} />
              <span title={t(row.text)}>{t(row.text)}</span>
              {row.repeats > 1 && <span class="numeric">{`×${row.repeats}`}</span>}
            </div>
          ))}
        </div>
      </div>
      <div class="match-log-foot">
        <select
          aria-label={t({ ja: 'ログに出すもの', en: 'What the log shows' })}
          value={detail.value}
          onChange={(event) => {
            detail.value = event.currentTarget.value as Detail;
          }}
        >
          {Object.entries(DETAILS).map(([name, { label }]) => (
            <option key={name} value={name}>
              {t(label)}
            </option>
          ))}
        </select>
        <Hash hash={shown.summary.hash} />
      </div>
    </div>
  );
}

function Hash({ hash }: { hash: string }) {
  return (
    <span
      class="match-hash muted"
      title={t({
        ja: '試合の指紋です。同じ試合なら、どの端末でもコマンドラインでも同じになります。',
        en: 'The match’s fingerprint: the same match has the same one on every device and on the command line.',
      })}
    >
      {t({ ja: 'ハッシュ', en: 'Hash' })} <code>{hash}</code>
    </span>
  );
}
