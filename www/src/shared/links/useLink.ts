import { useEffect, useState } from 'preact/hooks';
import { type Problem, problemsOf } from '../../base/core';
import { href, navigate, type Route } from '../../base/router';
import { catalogue, visitGame } from '../game';
import { tokenIn } from './link';

type Opening<Contents> = {
  read: (token: string) => Promise<Contents>;
  gameOf: (contents: Contents) => string;
  open: (contents: Contents) => void;
};

const opened = new WeakSet<Route>();

/** Opens the link in `route`, if there is one, in its own game. Gives the problems of a bad one. */
export function useLink<Contents>(route: Route, { read, gameOf, open }: Opening<Contents>) {
  const [problems, setProblems] = useState<Problem[] | null>(null);
  const dismiss = () => navigate(href(route.screen), { replace: true });
  useEffect(() => {
    setProblems(null);
    const token = tokenIn(route);
    if (token === null) return;
    // Meeting the same address again means that the user has since picked another game.
    if (opened.has(route)) return dismiss();
    let wanted = true;
    read(token).then(
      (contents) => {
        if (!wanted) return;
        // Changing games mounts the screen anew, and it then finds the link still in the address.
        if (gameOf(contents) !== catalogue.value.game) {
          visitGame(gameOf(contents));
          return;
        }
        opened.add(route);
        open(contents);
      },
      (thrown: unknown) => wanted && setProblems(problemsOf(thrown)),
    );
    return () => {
      wanted = false;
    };
  }, [route]);
  return { problems, dismiss };
}
