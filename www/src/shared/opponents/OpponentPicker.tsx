import { FilePlus, ListChecks } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { type Problem, problemsOf } from '../../base/core';
import { nameOf, t } from '../../base/i18n';
import { Button, chooseFiles, Dialog, ProblemList } from '../../base/ui';
import type { Form } from '../../screens/trees/search/form';
import { builtinSections, catalogue } from '../game';
import { library } from '../library';
import { chosenStrategy, type StrategyChoice } from '../library/choice';
import { readStrategy } from '../library/files';
import { errorsOf } from '../models/check';
import { type BuiltinGroup, groupLabel } from './groups';

const GROUPS: BuiltinGroup[] = ['top8', 'standard', 'presets'];
const CHOOSE = { ja: '相手を選ぶ', en: 'Choose opponents' };

/** A built-in group, or any strategies one by one. */
export function OpponentPicker({ form }: { form: Form }) {
  const [open, setOpen] = useState(false);
  const count = form.picked.value.length;
  // Groups with the same members have the same label, and are offered once.
  const groups = new Map(GROUPS.map((group) => [t(groupLabel(group)), group]));
  const label = t({ ja: '相手', en: 'Opponents' });
  return (
    <div class="trees-field trees-wide">
      <span aria-hidden>{label}</span>
      <div class="trees-pair">
        <select
          aria-label={label}
          value={form.group.value}
          onChange={({ currentTarget }) => {
            form.group.value = GROUPS.find((group) => group === currentTarget.value) ?? 'picked';
            setOpen(form.group.value === 'picked');
          }}
        >
          {[...groups].map(([name, group]) => (
            <option key={group} value={group}>
              {name}
            </option>
          ))}
          <option value="picked">{t({ ja: `自分で選ぶ（${count}）`, en: `My choice (${count})` })}</option>
        </select>
        {form.group.value === 'picked' && (
          <Button icon={ListChecks} iconOnly onClick={() => setOpen(true)}>
            {t(CHOOSE)}
          </Button>
        )}
      </div>
      {open && <Checklist form={form} onClose={() => setOpen(false)} />}
    </div>
  );
}

export function SlowNote({ form }: { form: Form }) {
  const names = form.slow.value.map((file) => nameOf(file)).join(t({ ja: '、', en: ', ' }));
  const note = {
    ja: `考える時間が長いので除く相手: ${names}。入れるには「自分で選ぶ」を使います。`,
    en: `Left out because they think long: ${names}. “My choice” can take them in.`,
  };
  return names ? <p class="muted">{t(note)}</p> : null;
}

const isSame = (a: StrategyChoice, b: StrategyChoice) =>
  'id' in a && 'id' in b ? a.from === b.from && a.id === b.id : a === b;

function Checklist({ form: { picked }, onClose }: { form: Form; onClose: () => void }) {
  const [refused, setRefused] = useState<{ name: string; problems: Problem[] }[]>([]);
  const playable = library.entries.value.filter(({ file }) => errorsOf(file).length === 0);
  const shelves = [
    { title: { ja: 'ファイル', en: 'Files' }, choices: picked.value.filter(({ from }) => from === 'file') },
    {
      title: { ja: '自分の作戦', en: 'My strategies' },
      choices: playable.map(({ id }): StrategyChoice => ({ from: 'library', id })),
    },
    ...builtinSections.value.map(({ title, strategies }) => ({
      title,
      choices: strategies.map(({ id }): StrategyChoice => ({ from: 'preset', id })),
    })),
  ].filter(({ choices }) => choices.length > 0);

  async function addFiles() {
    const unread = [];
    for (const blob of await chooseFiles({ multiple: true })) {
      try {
        const file = await readStrategy(blob, catalogue.peek().game);
        picked.value = [...picked.peek(), { from: 'file', file }];
      } catch (thrown) {
        unread.push({ name: blob.name, problems: problemsOf(thrown) });
      }
    }
    setRefused(unread);
  }

  const actions = (
    <>
      <Button icon={FilePlus} onClick={addFiles}>
        {t({ ja: 'ファイルを加える', en: 'Add files' })}
      </Button>
      <Button variant="primary" onClick={onClose}>
        {t({ ja: '決定', en: 'Done' })}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t(CHOOSE)} onClose={onClose} actions={actions}>
      {refused.map(({ name, problems }) => (
        <div key={name} role="alert">
          <bdi>{name}</bdi>
          <ProblemList problems={problems} />
        </div>
      ))}
      {shelves.map(({ title, choices }) => (
        <fieldset key={title.en} class="trees-checklist">
          <legend>{t(title)}</legend>
          {choices.map((choice, index) => (
            <label key={index}>
              <input
                type="checkbox"
                checked={picked.value.some((other) => isSame(other, choice))}
                onChange={({ currentTarget }) => {
                  const others = picked.peek().filter((other) => !isSame(other, choice));
                  picked.value = currentTarget.checked ? [...others, choice] : others;
                }}
              />
              <bdi>{nameOf(chosenStrategy(choice))}</bdi>
            </label>
          ))}
        </fieldset>
      ))}
    </Dialog>
  );
}
