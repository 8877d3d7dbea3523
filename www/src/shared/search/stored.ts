import type { SearchRequest } from '../../base/core';
import { RecordStore } from '../../base/storage/recordStore';

/** A search as it is stored. The core checks both the request and the checkpoint when it goes on. */
export type Kept = { request: SearchRequest; checkpoint: string; running: boolean };

export const searches = new RecordStore<Kept>({
  database: 'sakusen-searches',
  store: 'searches',
  version: 1,
  isWhole: ({ request, checkpoint }) => typeof request?.search === 'string' && typeof checkpoint === 'string',
});
