import type { Lang, StrategyFile } from '../../base/core';
import { folded, nameOf, userText } from '../../base/i18n';

type Preset = { id: string; file: StrategyFile };

/** The numbered presets that have every word of `query`: by number or name first, then by note. */
export function findPresets(presets: Preset[], query: string, lang: Lang): (Preset & { number: number })[] {
  const wanted = folded(query).split(/\s+/).filter(Boolean);
  const hasAll = (text: string) => wanted.every((word) => folded(text).includes(word));
  const numbered = presets.map((preset, index) => ({ ...preset, number: index + 1 }));
  return [
    ...new Set([
      ...numbered.filter(({ number }) => number === Number(folded(query))),
      ...numbered.filter(({ file }) => hasAll(nameOf(file, lang))),
      ...numbered.filter(({ file }) => hasAll(`${nameOf(file, lang)} ${userText(file.notes, lang)}`)),
    ]),
  ];
}
