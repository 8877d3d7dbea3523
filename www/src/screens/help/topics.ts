import {
  Blocks,
  Bot,
  ChartBar,
  CirclePlay,
  FileJson,
  Gamepad2,
  Gauge,
  GraduationCap,
  Keyboard,
  Library,
  LifeBuoy,
  ListOrdered,
  Network,
  Scale,
  Sprout,
  Trophy,
  WifiOff,
} from 'lucide-preact';
import type { Catalogue } from '../../base/core';
import type { Icon } from '../../base/ui';

type Topic = { name: string; icon: Icon; suits?: (catalogue: Catalogue) => boolean };

/** In reading order. Each has its text in `topics/<name>.md`. */
const TOPICS: Topic[] = [
  { name: 'start', icon: Sprout },
  { name: 'priority', icon: ListOrdered },
  { name: 'blocks', icon: Blocks },
  { name: 'quantities', icon: Gauge },
  { name: 'match', icon: CirclePlay },
  { name: 'takeover', icon: Gamepad2 },
  { name: 'evaluate', icon: ChartBar },
  { name: 'tournament', icon: Trophy },
  { name: 'rules', icon: Scale },
  { name: 'robot', icon: Bot, suits: ({ robot }) => robot.length > 0 },
  { name: 'trees', icon: Network },
  { name: 'learn', icon: GraduationCap },
  { name: 'library', icon: Library },
  { name: 'files', icon: FileJson },
  { name: 'offline', icon: WifiOff },
  { name: 'keyboard', icon: Keyboard },
  { name: 'trouble', icon: LifeBuoy },
];

export function topicsOf(catalogue: Catalogue): Topic[] {
  return TOPICS.filter(({ suits }) => suits?.(catalogue) ?? true);
}
