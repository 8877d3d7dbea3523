import { core, type MatchRequest } from '../core';
import { runJob } from '../core/workers';
import { gameChoice } from '../shell/game';
import { href, navigate } from '../shell/router';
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

/** Goes to the Match screen with this match at the moment `ms`, leaving the user's own setup alone. */
export function openMatch(request: MatchRequest, ms = 0): void {
  gameChoice.value = request.red.game;
  viewerOf(request.red.game).visit(request, ms);
  navigate(href('match'));
}
