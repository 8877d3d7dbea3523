import './opponents.css';
import { FilePlus, ListChecks } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { nameOf, t } from '../../base/i18n';
import { Button, chooseFiles, Dialog } from '../../base/ui';
import { Checklist } from '../../base/ui/Checklist';
import { builtinSections } from '../game';
import { chosenStrategy, type StrategyChoice } from '../library/choice';
import { hasRobots } from '../team/conditions';
import { rivalName } from '../team/words';
import { groupLabel } from './groups';
import { type Group, type Opponents, ownChoices, STRATEGY_GROUPS } from './opponents';
import { Refusals, UnreadFiles } from './Refusals';

const CHOOSE = { ja: '相手を選ぶ', en: 'Choose opponents' };

/** A field for a group of opponents, or for any strategies and files one by one. */
export function OpponentPicker({ of: opponents, class: look }: { of: Opponents; class?: string }) {
  const [isOpen, setOpen] = useState(false);
  const label = t({ ja: '相手', en: 'Opponents' });
  const { game, rivals } = opponents.conditions.value;
  const nameOfGroup = (group: Group) => {
    if (group === 'top8' || group === 'presets' || group === 'standard') return t(groupLabel(group));
    if (group.startsWith('rival')) {
      const index = Number(group.split(':')[1]);
      const one = rivals.teams[index];
      return one ? `${index + 1}. ${rivalName(one, index)}` : t({ ja: 'ライバル全体', en: 'All rivals' });
    }
    const count = (group === 'library' ? ownChoices() : opponents.picked.value).length;
    return group === 'library'
      ? t({ ja: `自分の作戦（${count}）`, en: `My strategies (${count})` })
      : t({ ja: `自分で選ぶ（${count}）`, en: `My choice (${count})` });
  };
  // Groups with the same members have the same name, and are offered once.
  const ofRivals: Group[] = hasRobots(game)
    ? ['rivals', ...rivals.teams.map((_, at): Group => `rival:${at}`)]
    : [];
  const groups = new Map([...ofRivals, ...STRATEGY_GROUPS].map((group) => [nameOfGroup(group), group]));
  return (
    <div class={look}>
      <span aria-hidden>{label}</span>
      <div class="opponents">
        <select
          aria-label={label}
          value={groups.get(nameOfGroup(opponents.group.value))}
          onChange={({ currentTarget }) => {
            opponents.group.value =
              [...groups.values()].find((group) => group === currentTarget.value) ?? 'picked';
            setOpen(opponents.group.peek() === 'picked');
          }}
        >
          {[...groups].map(([name, group]) => (
            <option key={group} value={group} disabled={group === 'library' && ownChoices().length === 0}>
              {name}
            </option>
          ))}
        </select>
        {opponents.group.value === 'picked' && (
          <Button icon={ListChecks} iconOnly onClick={() => setOpen(true)}>
            {t(CHOOSE)}
          </Button>
        )}
      </div>
      {isOpen && <PickingDialog opponents={opponents} onClose={() => setOpen(false)} />}
    </div>
  );
}

/** Names the strategies that were asked for but have errors. */
export function DraftsLeftOut({ of: opponents }: { of: Opponents }) {
  const title = {
    ja: '次の作戦にはエラーがあるので、相手に入っていません。',
    en: 'These strategies have errors, so they are not among the opponents.',
  };
  return <Refusals title={title} refused={opponents.drafts.value} />;
}

function PickingDialog({ opponents, onClose }: { opponents: Opponents; onClose: () => void }) {
  const picked = opponents.picked.value;
  const ticked = new Set(picked.map((choice) => JSON.stringify(choice)));
  const sections = [
    { title: { ja: '編集中', en: 'Being edited' }, choices: picked.filter(({ from }) => from === 'open') },
    { title: { ja: 'ファイル', en: 'Files' }, choices: picked.filter(({ from }) => from === 'file') },
    { title: { ja: '自分の作戦', en: 'My strategies' }, choices: ownChoices() },
    ...builtinSections.value.map(({ title, strategies }) => ({
      title,
      choices: strategies.map(({ id }): StrategyChoice => ({ from: 'preset', id })),
    })),
  ].map(({ title, choices }) => ({
    title: t(title),
    rows: choices.map((choice) => {
      const key = JSON.stringify(choice);
      return { key, name: nameOf(chosenStrategy(choice)), checked: ticked.has(key) };
    }),
  }));
  const actions = (
    <>
      <Button icon={FilePlus} onClick={async () => opponents.addFiles(await chooseFiles({ multiple: true }))}>
        {t({ ja: 'ファイルを加える', en: 'Add files' })}
      </Button>
      <Button variant="primary" onClick={onClose}>
        {t({ ja: '決定', en: 'Done' })}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t(CHOOSE)} onClose={onClose} actions={actions}>
      <div class="stack">
        <UnreadFiles of={opponents.unread} />
        <Checklist sections={sections} onChange={(key, on) => opponents.tick(JSON.parse(key), on)} />
        <DraftsLeftOut of={opponents} />
      </div>
    </Dialog>
  );
}
