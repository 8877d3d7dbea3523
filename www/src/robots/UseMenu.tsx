import { Blocks, ChartColumn, ChevronDown, CirclePlay, Copy, Scale, TrendingUp } from 'lucide-preact';
import { Workbench } from '../build/workbench';
import type { RobotRef, Side } from '../core';
import { nameOf, t } from '../i18n';
import { viewerOf } from '../match';
import { ownSettings, rememberSettings } from '../settings';
import { robotName } from '../settings/robots';
import { ROBOT_KEY } from '../settings/settings';
import { catalogue } from '../shell/game';
import { href, navigate } from '../shell/router';
import { Menu, toast } from '../ui';
import type { ButtonLook } from '../ui/Button';
import { pickRobot } from './compare/form';
import { copyRobot } from './own';

type Props = ButtonLook & { robot: RobotRef; label: string };

/** Hands a robot to another screen or page. */
export function UseMenu({ robot, ...button }: Props) {
  function drive(side: Side, to: string) {
    viewerOf(catalogue.value.game).setup.leaveVisit();
    rememberSettings({ ...ownSettings.value, [ROBOT_KEY[side]]: robot });
    navigate(to);
  }

  function build() {
    const bench = new Workbench();
    bench.set('robot', robot);
    bench.dispose();
    // A robot that was chosen for red would go on standing in for the strategy's own.
    rememberSettings({ ...ownSettings.value, red_robot: undefined });
    navigate(href('build'));
    const [strategy, chosen] = [nameOf(bench.file.value), robotName(robot)];
    toast({
      ja: `「${strategy}」の機体を「${chosen}」にしました`,
      en: `“${strategy}” now drives “${chosen}”`,
    });
  }

  function copy() {
    copyRobot(robot);
    navigate(href('robots', ['mine']));
  }

  function compare() {
    pickRobot(0, robot);
    navigate(href('robots', ['compare']));
  }

  const items = [
    {
      label: { ja: '赤の機体にして試合する', en: 'Play a match as red' },
      icon: CirclePlay,
      onSelect: () => drive('red', href('match')),
    },
    {
      label: { ja: '青の機体にして試合する', en: 'Play a match as blue' },
      icon: CirclePlay,
      onSelect: () => drive('blue', href('match')),
    },
    {
      label: { ja: 'この機体で評価する', en: 'Evaluate with it' },
      icon: ChartColumn,
      onSelect: () => drive('red', href('evaluate')),
    },
    { label: { ja: 'この機体の作戦を作る', en: 'Build a strategy for it' }, icon: Blocks, onSelect: build },
    { label: { ja: 'ほかの機体と比べる', en: 'Compare with another robot' }, icon: Scale, onSelect: compare },
    {
      label: { ja: '改良点を調べる', en: 'See what to improve' },
      icon: TrendingUp,
      onSelect: () => drive('red', href('robots', ['improve'])),
    },
    { label: { ja: 'コピーして編集する', en: 'Edit a copy' }, icon: Copy, onSelect: copy },
  ];
  return (
    <Menu
      icon={ChevronDown}
      variant="quiet"
      {...button}
      items={items.map((item) => ({ ...item, label: t(item.label) }))}
    />
  );
}
