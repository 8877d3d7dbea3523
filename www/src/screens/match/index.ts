import { core } from '../../base/core';
import { runJob } from '../../shared/work/workers';
import { Viewer } from './viewer';

const viewers = new Map<string, Viewer>();

/** The Match screen's state for `game`. It outlives the screen. */
export function viewerOf(game: string): Viewer {
  const viewer = viewers.get(game) ?? newViewer(game);
  viewers.set(game, viewer);
  return viewer;
}

function newViewer(game: string): Viewer {
  const viewer = new Viewer(
    game,
    (request, signal) => runJob('recordMatch', request, { signal }),
    (draw) => requestAnimationFrame(draw),
  );
  // Without robots a move lasts a second, and any faster there is no time to read what was thought of it.
  if (core.games().some((it) => it.game === game && it.robot.length === 0)) viewer.playback.speed.value = 1;
  return viewer;
}
