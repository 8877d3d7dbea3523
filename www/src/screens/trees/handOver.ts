import type { SearchRequest, StrategyFile } from '../../base/core';
import { href, navigate } from '../../base/router';
import { forEvaluate, forMatch, freeRed, keepInBuild, openMatch } from '../../shared/handover';
import { library } from '../../shared/library';

/** The tree with the robot that it was searched on. */
export function withRobot(file: StrategyFile, from?: SearchRequest): StrategyFile {
  const robot = from?.settings?.red_robot ?? file.robot;
  return robot ? { ...file, robot } : file;
}

/** A tree that was searched against one opponent meets that one, as it did in the search. */
export function toMatch(file: StrategyFile, from?: SearchRequest): void {
  const [blue, another] = from?.opponents ?? [];
  if (blue && !another) {
    openMatch({ red: file, blue, seed: 0, settings: from?.settings ?? {} });
    return;
  }
  freeRed();
  forMatch.leave({ own: { red: { from: 'file', file } } });
  navigate(href('match'));
}

export function toEvaluate(file: StrategyFile): void {
  freeRed();
  forEvaluate.leave({ from: 'file', file });
  navigate(href('evaluate'));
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
