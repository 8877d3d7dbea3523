import { useSignalEffect } from '@preact/signals';
import { useState } from 'preact/hooks';
import { lang, t } from '../../base/i18n';
import { theme } from '../../base/styles/theme';
import { isSecondTap } from '../../base/ui/secondTap';
import { Spots } from './TakeOver';
import { useCanvas } from './useCanvas';
import type { Viewer } from './viewer';

/** The game's picture of the current moment. */
export function Field({ viewer }: { viewer: Viewer }) {
  const canvas = useCanvas((context) =>
    viewer.shown.value?.replay.paint(context, viewer.playback.ms.value, lang.value, theme.value),
  );
  const [meaning, setMeaning] = useState<string>();

  function point({ currentTarget, clientX, clientY }: PointerEvent & { currentTarget: Element }) {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    setMeaning(
      viewer.shown.peek()?.replay.meaningAt((clientX - left) / width, (clientY - top) / height, lang.peek()),
    );
  }

  // On a short phone, the field's lower end, where the robots start, lies under the controls.
  useSignalEffect(() => {
    const stage = viewer.playback.playing.value ? canvas.current?.closest('.match-stage') : null;
    const controls = stage?.querySelector('.match-transport')?.getBoundingClientRect();
    const field = controls && canvas.current?.getBoundingClientRect();
    if (field && field.bottom > controls.top + 1) stage?.scrollIntoView({ block: 'start' });
  });
  return (
    <div class="match-field">
      <canvas
        ref={canvas}
        role="img"
        aria-label={t({
          ja: '試合の様子。起きたことはログでも読めます。',
          en: 'The match. The log tells the same in words.',
        })}
        onPointerMove={point}
        onPointerDown={point}
        // A finger leaves as it lifts, and would take the explanation with it.
        onPointerLeave={({ pointerType }) => pointerType === 'touch' || setMeaning(undefined)}
        onClick={(event) => meaning || isSecondTap(event) || viewer.playback.toggle()}
      />
      {meaning && (
        <div class="match-meaning" role="tooltip">
          <span>{meaning}</span>
        </div>
      )}
      <Spots viewer={viewer} />
    </div>
  );
}
