import type { ScreenProps } from '../shell/screens';

export function HelpScreen(_: ScreenProps) {
  return null;
}
