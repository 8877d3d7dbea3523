import { crew } from '../../shared/evaluation';
import { Live } from './live';

/** A live win rate on the app's workers. */
export function ownLive(): Live {
  return new Live(crew);
}
