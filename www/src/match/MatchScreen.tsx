import type { ScreenProps } from '../shell/screens';

export function MatchScreen(_: ScreenProps) {
  return null;
}
