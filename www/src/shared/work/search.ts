import { core, type SearchFindings, type SearchRequest } from '../../base/core';
import { Driver } from './driver';
import { workersFor } from './workers';

/** One search on the shared workers. It waits to be started. */
export class SearchRun extends Driver {
  readonly search: core.Search;
  onShow = () => {};

  /** Throws the problems of the request, or of its checkpoint. */
  constructor(
    readonly request: SearchRequest,
    checkpoint?: string,
  ) {
    const json = JSON.stringify(request);
    const search = new core.Search(json, checkpoint);
    super(search, workersFor('search', json));
    this.search = search;
  }

  protected override show(): void {
    this.onShow();
  }
}

/** What a whole search finds. Rejects with its problems, or once it is aborted. */
export async function findingsOf(
  request: SearchRequest,
  ...until: Parameters<Driver['finish']>
): Promise<SearchFindings | null> {
  const run = new SearchRun(request);
  try {
    await run.finish(...until);
    return run.search.findings();
  } finally {
    run.search.free();
  }
}
