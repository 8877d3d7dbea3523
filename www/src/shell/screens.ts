import { Blocks, BookOpen, Bot, ChartBar, CirclePlay, GraduationCap, Network, Trophy } from 'lucide-preact';
import type { ComponentType } from 'preact';
import type { Catalogue } from '../base/core';
import type { Text } from '../base/i18n';
import type { Route, ScreenProps } from '../base/router';
import type { Icon } from '../base/ui';

export type Screen = {
  name: string;
  /** Another name in addresses. */
  formerly?: string;
  title: Text;
  /** Fits an eighth of a phone's width. */
  short: Text;
  icon: Icon;
  /** Stays mounted while hidden, for a screen whose state lives in the DOM. */
  keep?: boolean;
  /** Needs only the small module. Any other screen is imported once the whole core is here. */
  early?: boolean;
  /** Whether a game has this tab. Without it, every game has. */
  suits?: (catalogue: Catalogue) => boolean;
  load: () => Promise<ComponentType<ScreenProps>>;
};

const hasRobots = ({ robot }: Catalogue) => robot.length > 0;

/** The tabs, in order. The app opens on the first. */
export const SCREENS: [Screen, ...Screen[]] = [
  {
    name: 'build',
    title: { ja: '作戦を作る', en: 'Build' },
    short: { ja: '作戦', en: 'Build' },
    icon: Blocks,
    keep: true,
    early: true,
    load: async () => (await import('../screens/build/BuildScreen')).BuildScreen,
  },
  {
    name: 'match',
    title: { ja: '試合する', en: 'Match' },
    short: { ja: '試合', en: 'Match' },
    icon: CirclePlay,
    load: async () => (await import('../screens/match/MatchScreen')).MatchScreen,
  },
  {
    name: 'evaluate',
    title: { ja: '評価する', en: 'Evaluate' },
    short: { ja: '評価', en: 'Evaluate' },
    icon: ChartBar,
    load: async () => (await import('../screens/evaluate/EvaluateScreen')).EvaluateScreen,
  },
  {
    name: 'team',
    formerly: 'robots',
    title: { ja: 'うちのチーム', en: 'Our team' },
    short: { ja: 'チーム', en: 'Team' },
    icon: Bot,
    suits: hasRobots,
    load: async () => (await import('../screens/team/TeamScreen')).TeamScreen,
  },
  {
    name: 'trees',
    title: { ja: '決定木', en: 'Trees' },
    short: { ja: '決定木', en: 'Trees' },
    icon: Network,
    load: async () => (await import('../screens/trees/TreesScreen')).TreesScreen,
  },
  {
    name: 'tournament',
    title: { ja: '大会', en: 'Tournament' },
    short: { ja: '大会', en: 'Cup' },
    icon: Trophy,
    // The robot contest reaches it from Trees.
    suits: (catalogue) => !hasRobots(catalogue),
    load: async () => (await import('../screens/tournament/TournamentScreen')).TournamentScreen,
  },
  {
    name: 'learn',
    title: { ja: '学習', en: 'Learn' },
    short: { ja: '学習', en: 'Learn' },
    icon: GraduationCap,
    suits: ({ blocks }) => blocks.some(({ args }) => args.some(({ kind }) => kind === 'model')),
    load: async () => (await import('../screens/learn/LearnScreen')).LearnScreen,
  },
  {
    name: 'help',
    title: { ja: '使い方', en: 'Help' },
    short: { ja: '使い方', en: 'Help' },
    icon: BookOpen,
    load: async () => (await import('../screens/help/HelpScreen')).HelpScreen,
  },
];

export function screenAt(route: Route): Screen {
  return SCREENS.find(({ name, formerly }) => [name, formerly].includes(route.screen)) ?? SCREENS[0];
}
