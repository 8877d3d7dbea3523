import { lang } from '../../base/i18n';
import { theme } from '../../base/styles/theme';
import { useCanvas } from './useCanvas';
import type { Viewer } from './viewer';

/** What the marks in the game's picture mean. */
export function Legend({ viewer }: { viewer: Viewer }) {
  return (
    <ul class="match-legend">
      {viewer.legend.value.map((meaning, index) => (
        <li key={meaning}>
          <Mark viewer={viewer} index={index} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}

function Mark({ viewer, index }: { viewer: Viewer; index: number }) {
  const canvas = useCanvas((context) =>
    viewer.shown.value?.replay.paintLegend(context, index, lang.value, theme.value),
  );
  return <canvas ref={canvas} />;
}
