import { whenStorageMayDiffer } from '../../../base/storage/restorations';
import { Form, type Purpose } from './form';
import { Searcher } from './searcher';
import { searches } from './stored';

/** The state of one search page. It outlives the screen. */
export type SearchState = { form: Form; searcher: Searcher };

const states = new Map<string, SearchState>();

whenStorageMayDiffer(() => {
  for (const { searcher } of states.values()) void searcher.recall();
});

export function searchStateOf(game: string, purpose: Purpose): SearchState {
  const key = `${game}/${purpose}`;
  const state = states.get(key) ?? {
    form: new Form(purpose, game),
    searcher: new Searcher(searches.at(key)),
  };
  states.set(key, state);
  return state;
}
