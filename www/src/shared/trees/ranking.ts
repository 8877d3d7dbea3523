import url from '../../../../strategies/designs/report/ranking.json?url';
import type { SearchFindings } from '../../base/core';
import { refusal } from '../../base/core/problems';

export type Ranking = Extract<SearchFindings, { search: 'designs' }>;

let ranking: Ranking | undefined;

/** The designs with their trees. They are too large for the first visit, so they are fetched when needed. */
export async function fetchRanking(): Promise<Ranking> {
  try {
    if (ranking) return ranking;
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    ranking = (await response.json()) as Ranking;
    return ranking;
  } catch {
    throw refusal({
      ja: '設計の順位を読み込めませんでした。ネットワークを確かめて、もう一度試してください。',
      en: 'The ranking of the designs could not be loaded. Check the network and try again.',
    });
  }
}
