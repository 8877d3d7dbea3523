import { effect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSize } from '../../base/ui/useSize';

/**
 * A canvas with one pixel to each of the display's, painted again whenever its size or a signal
 * that `paint` reads changes. CSS must give it its size.
 */
export function useCanvas(paint: (context: CanvasRenderingContext2D) => void) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas, 'device');
  // `useSignalEffect` would wait for a further frame, and the picture would trail the score.
  useLayoutEffect(
    () =>
      effect(() => {
        const { width, height } = size.value;
        const context = canvas.current?.getContext('2d');
        if (!context || width === 0) return;
        if (context.canvas.width !== width || context.canvas.height !== height) {
          Object.assign(context.canvas, { width, height });
        }
        paint(context);
      }),
    [size],
  );
  return canvas;
}
