import { core, type PlayerRecord, type StrategyFile } from '../../base/core';
import { lang, nameOf } from '../../base/i18n';
import { safeFileName, stemOf } from '../../base/ui/files';
import { foundTrees, presets } from '../../shared/game';
import { library } from '../../shared/library';
import type { AddedFile } from './form';

/** A strategy that can be entered. `origin` tells it from its namesakes, and `name` replaces its own. */
export type Offer = AddedFile & { section: 'own' | 'file' | 'preset' | 'tree' };

/** An offer with the player whose name and rating it enters under. */
export type Enrolled = Offer & { player: PlayerRecord };

/** A junior namesake never costs a senior one its name, and so its rating. */
const SENIORITY: ((offer: Offer) => boolean)[] = [
  ({ section }) => section === 'preset' || section === 'tree',
  ({ name }) => name !== undefined,
  ({ section }) => section === 'own',
  ({ section, name }) => section === 'file' && name === undefined,
];

export function offersWith(added: AddedFile[]): Offer[] {
  return [
    ...library.entries.value
      .map(({ id, file }): Offer => ({ key: `own:${id}`, section: 'own', file, origin: `#${id.slice(-4)}` }))
      .toSorted((a, b) => nameOf(a.file).localeCompare(nameOf(b.file)) || a.key.localeCompare(b.key)),
    ...added.map((it): Offer => ({ ...it, section: 'file' })),
    ...presets.value.map(({ id, file }): Offer => ({ key: id, section: 'preset', file, origin: '' })),
    ...foundTrees.value.map(({ id, file }): Offer => ({ key: id, section: 'tree', file, origin: '' })),
  ];
}

/** Names all that is on offer, so that a name does not depend on who else takes part. */
export function enrolled(offers: Offer[], database: string): Enrolled[] {
  const players = new Map<string, PlayerRecord | undefined>();
  const company: Offer[] = [];
  for (const isNext of SENIORITY) {
    const joining = offers.filter(isNext);
    if (joining.length === 0) continue;
    company.push(...joining);
    const named = playersOf(company, database);
    for (const [index, { key }] of company.entries()) if (!players.has(key)) players.set(key, named[index]);
  }
  return offers.map((offer) => ({ ...offer, player: players.get(offer.key) as PlayerRecord }));
}

export function playersOf(entries: Omit<AddedFile, 'key'>[], database: string): PlayerRecord[] {
  const described = entries.map(({ file, origin, name }) => ({
    name: { ja: name ?? nameOf(file, 'ja'), en: name ?? nameOf(file, 'en') },
    origin,
    strategy: file,
  }));
  return core.enrol(database, described, lang.value);
}

/**
 * What a file's name adds to its strategy's. An export is named after its strategy, and the number
 * that a browser appends tells only the order of the downloads.
 */
export function originOf(fileName: string, strategy: StrategyFile): string {
  const stem = (name: string) => stemOf(name.normalize('NFC'));
  const unnumbered = stem(fileName).replace(/( ?\(\d+\)|[- ]\d+)$/, '');
  const exported = (['ja', 'en'] as const).map((it) => stem(safeFileName(nameOf(strategy, it), 'json')));
  return exported.includes(stem(fileName)) || exported.includes(unnumbered) ? '' : stem(fileName);
}
