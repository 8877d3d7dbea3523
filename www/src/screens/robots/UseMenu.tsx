import { Blocks, ChartColumn, ChevronDown, CirclePlay, Copy, Scale, TrendingUp } from 'lucide-preact';
import type { RobotRef, Side } from '../../base/core';
import { nameOf, t } from '../../base/i18n';
import { href, navigate } from '../../base/router';
import { Menu, toast } from '../../base/ui';
import type { ButtonLook } from '../../base/ui/Button';
import { forMatch } from '../../shared/handover';
import { library } from '../../shared/library';
import { editOpenStrategy } from '../../shared/library/editing';
import { robotName } from '../../shared/robots';
import { ownSettings, rememberSettings } from '../../shared/settings';
import { ROBOT_KEY } from '../../shared/settings/settings';
import { pickRobot } from './compare/form';
import { copyRobot } from './own';

type Props = ButtonLook & { robot: RobotRef; label: string };

/** Hands a robot to another screen or page. */
export function UseMenu({ robot, ...button }: Props) {
  function drive(side: Side, to: string) {
    forMatch.leave({ own: {} });
    rememberSettings({ ...ownSettings.value, [ROBOT_KEY[side]]: robot });
    navigate(to);
  }

  function build() {
    editOpenStrategy({ ...library.open.peek().file, robot });
    // A robot that was chosen for red would go on standing in for the strategy's own.
    rememberSettings({ ...ownSettings.value, red_robot: undefined });
    navigate(href('build'));
    const [strategy, chosen] = [nameOf(library.open.peek().file), robotName(robot)];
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
