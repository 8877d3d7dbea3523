import { whenStorageMayDiffer } from '../../storage/restorations';
import { Form, type Purpose } from './form';
import { Searcher } from './searcher';
import { searches } from './shelf';
import { crew } from './steps';

/** The state of one search page. It outlives the screen. */
export type Desk = { form: Form; searcher: Searcher };

const desks = new Map<string, Desk>();

whenStorageMayDiffer(() => {
  for (const { searcher } of desks.values()) void searcher.recall();
});

export function deskOf(game: string, purpose: Purpose): Desk {
  const key = `${game}/${purpose}`;
  const desk = desks.get(key) ?? {
    form: new Form(purpose, game),
    searcher: new Searcher(searches.at(key), crew),
  };
  desks.set(key, desk);
  return desk;
}
