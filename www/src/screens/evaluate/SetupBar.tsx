import { FilePlus, X } from 'lucide-preact';
import { useId } from 'preact/hooks';
import { nameOf, t } from '../../base/i18n';
import { Button, chooseFiles, Notice, NumberInput, ProblemList } from '../../base/ui';
import { library } from '../../shared/library';
import { StrategyPicker } from '../../shared/library/StrategyPicker';
import { type BuiltinGroup, groupLabel } from '../../shared/opponents/groups';
import { changesIn, ownSettings, rememberSettings, SettingsButton } from '../../shared/settings';
import { MOST_SEEDS, type Refused, type Setup, type Source } from './setup';

const GROUPS: BuiltinGroup[] = ['top8', 'presets', 'standard'];

/** The strategy, its opponents, the seeds and the settings. */
export function SetupBar({ setup }: { setup: Setup }) {
  const seedsId = useId();
  const subject = t({ ja: '評価する作戦', en: 'Strategy' });
  const settings = ownSettings.value;
  // A robot that the strategy brings along is named too, since it moves every figure.
  const changes = changesIn({ ...settings, red_robot: settings.red_robot ?? setup.subject.value.robot });
  const addFiles = async () => setup.addFiles(await chooseFiles({ multiple: true }));
  return (
    <>
      <div class="evaluate-setup">
        <div class="evaluate-field evaluate-subject">
          <span aria-hidden>{subject}</span>
          <StrategyPicker
            label={subject}
            value={setup.choice.value}
            onChange={(choice) => {
              setup.choice.value = choice;
            }}
          />
        </div>
        <SourcePicker setup={setup} onFiles={addFiles} />
        <div class="evaluate-field evaluate-seed-count">
          <label for={seedsId}>{t({ ja: 'シードの数', en: 'Seeds' })}</label>
          <NumberInput
            id={seedsId}
            value={setup.seeds.value}
            min={1}
            max={MOST_SEEDS}
            integer
            onCommit={(seeds) => {
              setup.seeds.value = seeds;
            }}
          />
        </div>
        <Button icon={FilePlus} compact onClick={addFiles}>
          {t({ ja: '相手のファイルを加える', en: 'Add opponents’ files' })}
        </Button>
        <SettingsButton
          value={ownSettings.value}
          onChange={rememberSettings}
          strategies={{ red: setup.subject.value }}
        />
      </div>
      {changes.length > 0 && <p class="muted">{changes.join(' · ')}</p>}
      <Files setup={setup} />
      <Refusals
        title={t({
          ja: '次のファイルは読めないので、相手に入っていません。',
          en: 'These files cannot be read, so they are not among the opponents.',
        })}
        refused={setup.unread.value}
        onDismiss={() => {
          setup.unread.value = [];
        }}
      />
      <Refusals
        title={t({
          ja: '次の作戦にはエラーがあるので、相手に入っていません。',
          en: 'These strategies have errors, so they are not among the opponents.',
        })}
        refused={setup.drafts.value}
      />
    </>
  );
}

function SourcePicker({ setup, onFiles }: { setup: Setup; onFiles: () => void }) {
  const own = library.entries.value.length;
  const labels: [Source, string][] = [
    ...GROUPS.map((group): [Source, string] => [group, t(groupLabel(group))]),
    ['library', t({ ja: `自分の作戦（${own}）`, en: `My strategies (${own})` })],
    ['files', t({ ja: 'ファイルだけ', en: 'Files only' })],
  ];
  // Groups with the same members have the same label, and are offered once.
  const sources = new Map(labels.map(([source, label]) => [label, source]));
  return (
    <label class="evaluate-field evaluate-source">
      <span>{t({ ja: '相手', en: 'Opponents' })}</span>
      <select
        value={labels.find(([source]) => source === setup.source.value)?.[1]}
        onChange={({ currentTarget: select }) => {
          setup.source.value = sources.get(select.value) ?? 'top8';
          if (setup.source.peek() === 'files' && setup.files.peek().length === 0) onFiles();
        }}
      >
        {[...sources.keys()].map((label) => (
          <option key={label} value={label}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

function Files({ setup }: { setup: Setup }) {
  if (setup.files.value.length === 0) return null;
  return (
    <ul
      class="evaluate-files row"
      aria-label={t({ ja: '相手に加えたファイル', en: 'Files among the opponents' })}
    >
      {setup.files.value.map((file, index) => (
        <li key={index}>
          <bdi>{nameOf(file)}</bdi>
          <Button variant="quiet" icon={X} iconOnly onClick={() => setup.removeFile(file)}>
            {t({ ja: `${nameOf(file)} を相手から外す`, en: `Remove ${nameOf(file)}` })}
          </Button>
        </li>
      ))}
    </ul>
  );
}

function Refusals({
  title,
  refused,
  onDismiss,
}: {
  title: string;
  refused: Refused[];
  onDismiss?: () => void;
}) {
  if (refused.length === 0) return null;
  return (
    <Notice tone="warning" onDismiss={onDismiss}>
      {title}
      {refused.map(({ name, problems }, index) => (
        <details key={index} open={refused.length === 1}>
          <summary>
            <bdi>{name}</bdi>
          </summary>
          <ProblemList problems={problems} />
        </details>
      ))}
    </Notice>
  );
}
