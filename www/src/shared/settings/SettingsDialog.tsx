import './settings.css';
import { Download, FolderOpen } from 'lucide-preact';
import { useId, useState } from 'preact/hooks';
import { core, type RulesFile, type Settings, type Side, type StrategyFile } from '../../base/core';
import { fileOf } from '../../base/core/documents';
import { t } from '../../base/i18n';
import { Button, chooseFiles, Dialog, download, ProblemList, toast } from '../../base/ui';
import { ParamForm } from '../../base/ui/ParamForm';
import { useAttempt } from '../../base/ui/useAttempt';
import { catalogue } from '../game';
import { readDocument } from '../library/files';
import { changesIn, percent, VARIATION } from './changes';
import { RobotPicker } from './RobotPicker';
import { checkedSettings, ROBOT_KEY } from './settings';

export type SettingsProps = {
  value: Settings;
  /** Gets only settings that the core accepts. */
  onChange: (settings: Settings) => void;
  /** The strategy on each side that has just one, so that its own robot can be shown. */
  strategies?: Partial<Record<Side, StrategyFile>>;
};

const VARIATIONS = [0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5];

export function settingsTitle(): string {
  const hasRobots = catalogue.value.robot.length > 0;
  return t(hasRobots ? { ja: '機体とルール', en: 'Robots and rules' } : { ja: 'ルール', en: 'Rules' });
}

/** Edits the settings of the current game. Every change takes effect at once. */
export function SettingsDialog(props: SettingsProps & { onClose: () => void }) {
  const { value, onChange, strategies, onClose } = props;
  const { game, robot } = catalogue.value;
  const change = (part: Settings) => onChange(checkedSettings(game, { ...value, ...part }));
  // A refused text stays in its field, so the form is made anew.
  const [resets, setResets] = useState(0);
  function reset() {
    onChange({});
    setResets(resets + 1);
    const undo = { label: { ja: '元に戻す', en: 'Undo' }, run: () => onChange(value) };
    toast({ ja: 'すべて標準に戻しました', en: 'Everything is back to its default' }, { action: undo });
  }
  const actions = (
    <>
      <Button disabled={changesIn(value).length === 0} onClick={reset}>
        {t({ ja: 'すべて標準に戻す', en: 'Reset all' })}
      </Button>
      <Button variant="primary" usesFields onClick={onClose}>
        {t({ ja: '完了', en: 'Done' })}
      </Button>
    </>
  );
  return (
    <Dialog title={settingsTitle()} wide onClose={onClose} actions={actions}>
      {robot.length > 0 && (
        <section class="settings-section">
          <h3>{t({ ja: '機体', en: 'Robots' })}</h3>
          <div class="settings-robots">
            {(['red', 'blue'] as const).map((side) => (
              <RobotPicker
                key={side}
                side={side}
                value={value[ROBOT_KEY[side]]}
                own={strategies?.[side]}
                onChange={(chosen) => change({ [ROBOT_KEY[side]]: chosen })}
              />
            ))}
          </div>
          <Variation value={value.variation} onChange={(variation) => change({ variation })} />
        </section>
      )}
      <Rules key={resets} value={value.rules} onChange={(rules) => change({ rules })} />
    </Dialog>
  );
}

function Variation({ value, onChange }: { value?: number; onChange: (value?: number) => void }) {
  const id = useId();
  const choices = [...new Set([...VARIATIONS, value ?? 0])].sort((a, b) => a - b);
  return (
    <div class="param">
      <div class="param-words">
        <label for={id}>{t(VARIATION)}</label>
        <p class="muted">
          {t({
            ja: '試合ごとに、両方の機体の速さや作業時間がこの幅の中で変わります。どう変わるかはシードで決まります。',
            en: 'In each match, both robots’ speeds and working times shift within this range. The seed decides how.',
          })}
        </p>
      </div>
      <div class="param-control">
        <select
          id={id}
          value={String(value ?? '')}
          onChange={({ currentTarget }) =>
            onChange(currentTarget.value ? Number(currentTarget.value) : undefined)
          }
        >
          <option value="">{t({ ja: '機体の値のまま', en: 'Each robot’s own' })}</option>
          {choices.map((choice) => (
            <option key={choice} value={String(choice)}>
              {choice === 0 ? t({ ja: 'なし', en: 'None' }) : `±${percent(choice)}%`}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}

/** The rule options, each with its explanation, and their file. */
export function Rules({ value, onChange }: { value?: RulesFile; onChange: (rules: RulesFile) => void }) {
  const { game, rules: params } = catalogue.value;
  const { problems, attempt } = useAttempt();
  const rules: RulesFile = value ?? { format: 'sakusen-rules', version: 1, game };
  const title = t({ ja: 'ルール', en: 'Rules' });

  async function openFile() {
    const [file] = await chooseFiles();
    if (file) onChange(fileOf('rules', await readDocument(file)));
  }
  const exportFile = () => download(core.writeFile({ kind: 'rules', file: rules }), title, 'json');

  return (
    <section class="settings-section">
      <div class="settings-line">
        <h3>{title}</h3>
        <Button icon={FolderOpen} compact onClick={() => attempt(openFile)}>
          {t({ ja: 'ルールのファイルを開く', en: 'Open a rules file' })}
        </Button>
        <Button icon={Download} compact usesFields once onClick={() => attempt(exportFile)}>
          {t({ ja: 'ルールを書き出す', en: 'Export the rules' })}
        </Button>
      </div>
      {problems.length > 0 && (
        <div class="settings-problems" role="alert">
          <ProblemList problems={problems} />
        </div>
      )}
      <ParamForm params={params} values={rules} onChange={(changed) => attempt(() => onChange(changed))} />
    </section>
  );
}
