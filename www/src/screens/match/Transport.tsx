import './transport.css';
import { Keyboard, Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from 'lucide-preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { lang, t } from '../../base/i18n';
import { Button, Dialog, type Icon } from '../../base/ui';
import { keyCap, SHORTCUTS } from '../../shared/shortcuts';
import { Chances } from './Chances';
import { SPEEDS } from './playback';
import { COMMANDS, type Command, commandFor } from './shortcuts';
import { seconds } from './times';
import type { Shown, Viewer } from './viewer';

type Props = { viewer: Viewer; shown: Shown };

/** More marks than this would run together on the scrubber. */
const MARK_SLOTS = 150;

export function Transport({ viewer, shown }: Props) {
  const { playback } = viewer;
  const playing = playback.playing.value;
  const [explaining, setExplaining] = useState(false);
  useShortcuts(viewer);
  const command = (name: Command, icon: Icon) => {
    const { label, keys } = SHORTCUTS[name];
    return (
      <Button
        variant="quiet"
        icon={icon}
        iconOnly
        title={`${t(label)} (${keyCap(keys[0] ?? '')})`}
        onClick={() => COMMANDS[name](viewer, shown)}
      >
        {t(label)}
      </Button>
    );
  };
  return (
    <section class="match-transport" aria-label={t({ ja: '再生の操作', en: 'Playback' })}>
      {!shown.summary.person?.waiting && <Chances viewer={viewer} shown={shown} />}
      <Scrubber viewer={viewer} shown={shown} />
      <div class="match-buttons">
        <Button
          variant="primary"
          icon={playing ? Pause : Play}
          class="match-play"
          usesFields={!playing}
          onClick={() => playback.toggle()}
        >
          {t(playing ? { ja: '一時停止', en: 'Pause' } : { ja: '再生', en: 'Play' })}
        </Button>
        {command('start', SkipBack)}
        {command('previousDecision', StepBack)}
        {command('nextDecision', StepForward)}
        {command('end', SkipForward)}
        <select
          aria-label={t({ ja: '再生の速さ', en: 'Playback speed' })}
          value={String(playback.speed.value)}
          onChange={(event) => {
            playback.speed.value = Number(event.currentTarget.value);
          }}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={String(speed)}>{`×${speed}`}</option>
          ))}
        </select>
        <Button
          variant="quiet"
          icon={Keyboard}
          iconOnly
          class="match-keys"
          onClick={() => setExplaining(true)}
        >
          {t({ ja: 'キー操作', en: 'Keyboard shortcuts' })}
        </Button>
      </div>
      {explaining && <ShortcutsDialog onClose={() => setExplaining(false)} />}
    </section>
  );
}

function Scrubber({ viewer: { playback }, shown: { summary } }: Props) {
  const ms = playback.ms.value;
  const length = Math.max(summary.duration_ms, 1);
  const marks = useMemo(() => {
    const slots = summary.log
      .filter(({ key }) => key)
      .map((row) => [`${row.side}${Math.round((row.ms / length) * MARK_SLOTS)}`, row] as const);
    return [...new Map(slots)].map(([slot, row]) => (
      <span
        key={slot}
        class={`match-mark match-${row.side}`}
        style={{ left: `${(100 * row.ms) / length}%` }}
        title={`${seconds(row.ms)} ${t(row.text)}`}
        onPointerDown={() => playback.stopAt(row.ms)}
      />
    ));
  }, [summary, lang.value]);
  return (
    <div class="match-scrubber">
      <div class="match-track" style={{ '--played': `${(100 * ms) / length}%` }}>
        <input
          type="range"
          min={0}
          max={summary.duration_ms}
          value={ms}
          aria-label={t({ ja: '再生位置', en: 'Position' })}
          aria-valuetext={t({ ja: `${seconds(ms)} 秒`, en: `${seconds(ms)} s` })}
          onPointerDown={() => playback.pause()}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
        <div class="match-marks" aria-hidden>
          {marks}
        </div>
      </div>
      <span class="match-position muted numeric">
        {`${seconds(ms)} / ${seconds(summary.duration_ms)} ${t({ ja: '秒', en: 's' })}`}
      </span>
    </div>
  );
}

function useShortcuts(viewer: Viewer): void {
  // At once, or a key pressed as the match appears would be lost.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const command = commandFor(event);
      const shown = viewer.shown.peek();
      if (!command || !shown || event.defaultPrevented || belongsToControl(event)) return;
      event.preventDefault();
      COMMANDS[command](viewer, shown);
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [viewer]);
}

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  const typed = 'input:not([type="range"]), select, textarea';
  const owners = key === ' ' ? `${typed}, button, summary` : typed;
  return target instanceof Element && target.matches(owners);
}

function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t({ ja: 'キー操作', en: 'Keyboard shortcuts' })} onClose={onClose}>
      <dl class="match-shortcuts">
        {Object.entries(SHORTCUTS).map(([name, { keys, label }]) => (
          <div key={name}>
            <dt>{t(label)}</dt>
            {keys.map((key) => (
              <dd key={key}>
                <kbd>{keyCap(key)}</kbd>
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
