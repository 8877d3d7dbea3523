import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

type Size = { width: number; height: number };

/** An element's size in CSS pixels or in the display's own, kept current through zooming too. */
export function useSize(element: RefObject<Element | null>, unit: 'css' | 'device'): ReadonlySignal<Size> {
  const size = useSignal<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    if (!element.current) return;
    const observer = new ResizeObserver(([entry]) => {
      if (entry) size.value = unit === 'css' ? entry.contentRect : devicePixels(entry);
    });
    const exact = unit === 'device' && 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    observer.observe(element.current, { box: exact ? 'device-pixel-content-box' : 'content-box' });
    return () => observer.disconnect();
  }, [element, unit, size]);
  return size;
}

function devicePixels({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): Size {
  const width = Math.round(contentRect.width * devicePixelRatio);
  const height = Math.round(contentRect.height * devicePixelRatio);
  // Safari has no exact size, and an emulated display reports one that is not its own.
  const exact = devicePixelContentBoxSize?.[0];
  const usable = exact && Math.abs(exact.inlineSize - width) <= 1;
  return usable ? { width: exact.inlineSize, height: exact.blockSize } : { width, height };
}
