import type { ScreenProps } from '../shell/screens';

export function BuildScreen(_: ScreenProps) {
  return null;
}
