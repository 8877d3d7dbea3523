import type { SearchRequest, StrategyFile } from '../core';
import { openEvaluation } from '../evaluate/open';
import { library } from '../library';
import { openMatch, viewerOf } from '../match';
import { ownSettings, rememberSettings } from '../settings/remembered';
import { href, navigate } from '../shell/router';
import { toast } from '../ui/toast';

/** The tree with the robot that it was searched on. */
export function withRobot(file: StrategyFile, from?: SearchRequest): StrategyFile {
  const robot = from?.settings?.red_robot ?? file.robot;
  return robot ? { ...file, robot } : file;
}

/** A robot that was chosen for red would stand in for the tree's own. */
function freeRed(): void {
  const settings = ownSettings.peek();
  if (settings.red_robot === undefined) return;
  rememberSettings({ ...settings, red_robot: undefined });
  toast({ ja: '赤の機体を「作戦の機体」に戻しました', en: 'Red drives the strategy’s own robot again' });
}

/** A tree that was searched against one opponent meets that one, as it did in the search. */
export function toMatch(file: StrategyFile, from?: SearchRequest): void {
  const [blue, another] = from?.opponents ?? [];
  if (blue && !another) {
    openMatch({ red: file, blue, seed: 0, settings: from?.settings ?? {} });
    return;
  }
  freeRed();
  const { setup } = viewerOf(file.game);
  setup.leaveVisit();
  setup.change({ red: { from: 'file', file }, driven: undefined });
  navigate(href('match'));
}

export function toEvaluate(file: StrategyFile): void {
  freeRed();
  openEvaluation({ from: 'file', file });
}

/** What a search here found is stored at once, since the next search replaces it. */
export function toBuild(file: StrategyFile, from?: SearchRequest): void {
  if (from) {
    keepInBuild(file);
    return;
  }
  freeRed();
  library.start(file);
  navigate(href('build'));
}

export function keepInBuild(file: StrategyFile): void {
  freeRed();
  library.add(file);
  navigate(href('build'));
}
