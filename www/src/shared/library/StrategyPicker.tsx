import { useState } from 'preact/hooks';
import { type Problem, problemsOf } from '../../base/core';
import { lang, nameOf, t } from '../../base/i18n';
import { chooseFiles, ProblemsDialog } from '../../base/ui';
import { builtinSections, catalogue } from '../game';
import { library } from '.';
import type { StrategyChoice } from './choice';
import { readStrategy } from './files';
import { distinctNames } from './labels';

type Props = { label: string; value: StrategyChoice; onChange: (choice: StrategyChoice) => void };
type Option = { name: string; choice: StrategyChoice };

const BROWSE = 'browse';
const keyOf = (choice: StrategyChoice) => ('id' in choice ? `${choice.from}:${choice.id}` : choice.from);

/** Picks the open strategy, one of the user's own, a preset or a file. */
export function StrategyPicker({ label, value, onChange }: Props) {
  const [refused, setRefused] = useState<{ name: string; problems: Problem[] } | null>(null);
  const groups = groupsFor(value);
  const options = groups.flatMap((group) => group.options);
  const find = (key: string) => options.find(({ choice }) => keyOf(choice) === key)?.choice;
  const current = keyOf(find(keyOf(value)) ?? { from: 'open' });

  async function browse() {
    const [file] = await chooseFiles();
    if (!file) return;
    try {
      onChange({ from: 'file', file: await readStrategy(file, catalogue.peek().game) });
    } catch (thrown) {
      setRefused({ name: file.name, problems: problemsOf(thrown) });
    }
  }

  return (
    <>
      <select
        aria-label={label}
        value={current}
        onChange={({ currentTarget: select }) => {
          const choice = find(select.value);
          if (choice) return onChange(choice);
          select.value = current;
          void browse();
        }}
      >
        {groups.map(({ title, options }) => (
          <optgroup key={title} label={title}>
            {options.map(({ name, choice }) => (
              <option key={keyOf(choice)} value={keyOf(choice)}>
                {name}
              </option>
            ))}
          </optgroup>
        ))}
        <option value={BROWSE}>{t({ ja: 'ファイルから選ぶ…', en: 'From a file…' })}</option>
      </select>
      {refused && (
        <ProblemsDialog
          title={t({ ja: `${refused.name} を開けませんでした`, en: `Could not open ${refused.name}` })}
          problems={refused.problems}
          onClose={() => setRefused(null)}
        />
      )}
    </>
  );
}

function groupsFor(value: StrategyChoice): { title: string; options: Option[] }[] {
  // In an order that edits do not change, so that two of one name keep their numbers.
  const own = library.entries.value.toSorted(
    (a, b) =>
      nameOf(a.file).localeCompare(nameOf(b.file), lang.value, { numeric: true }) || a.id.localeCompare(b.id),
  );
  const ownNames = distinctNames(
    own.map(({ file }) => file),
    lang.value,
  );
  const openName = nameOf(library.open.value.file);
  const groups: { title: string; options: Option[] }[] = [
    {
      title: t({ ja: '自分の作戦', en: 'My strategies' }),
      options: [
        {
          name: t({ ja: `${openName}（編集中）`, en: `${openName} (being edited)` }),
          choice: { from: 'open' },
        },
        ...own.map(
          ({ id }, index): Option => ({ name: ownNames[index] ?? '', choice: { from: 'library', id } }),
        ),
      ],
    },
    ...builtinSections.value.map(({ title, strategies }) => ({
      title: t(title),
      options: strategies.map(
        ({ id, file }): Option => ({ name: nameOf(file), choice: { from: 'preset', id } }),
      ),
    })),
  ];
  if ('file' in value) {
    const title = value.from === 'link' ? { ja: 'リンク', en: 'Link' } : { ja: 'ファイル', en: 'File' };
    groups.push({ title: t(title), options: [{ name: nameOf(value.file), choice: value }] });
  }
  return groups.filter(({ options }) => options.length > 0);
}
