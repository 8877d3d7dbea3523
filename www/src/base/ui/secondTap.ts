const DOUBLE_TAP = { ms: 400, pixels: 32 };

type Tap = Pick<MouseEvent, 'type' | 'detail' | 'timeStamp' | 'clientX' | 'clientY'>;

let first: Tap | undefined;

/**
 * Whether `tap` is the second half of a double tap. It goes by time and place, since the first
 * half may have replaced what lay under the finger.
 */
export function isSecondTap(tap: Tap): boolean {
  const isByKeyboard = tap.type === 'click' && tap.detail === 0;
  if (isByKeyboard) return false;
  const isSecond =
    first !== undefined &&
    tap.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < DOUBLE_TAP.pixels;
  if (!isSecond) first = tap;
  return isSecond;
}
