import { FilePlus } from 'lucide-preact';
import { t } from '../../base/i18n';
import { Button, chooseFiles } from '../../base/ui';
import { CountField } from '../../base/ui/NumberField';
import { StrategyPicker } from '../../shared/library/StrategyPicker';
import { DraftsLeftOut, OpponentPicker } from '../../shared/opponents/OpponentPicker';
import { UnreadFiles } from '../../shared/opponents/Refusals';
import { changesIn, ownSettings, rememberSettings, SettingsButton } from '../../shared/settings';
import { MOST_SEEDS, type Setup } from './setup';

/** The strategy, its opponents, the seeds and the settings. */
export function SetupBar({ setup }: { setup: Setup }) {
  const subject = t({ ja: '評価する作戦', en: 'Strategy' });
  const settings = ownSettings.value;
  // A robot that the strategy brings along is named too, since it moves every figure.
  const changes = changesIn({ ...settings, red_robot: settings.red_robot ?? setup.subject.value.robot });
  const addFiles = async () => setup.opponents.addFiles(await chooseFiles({ multiple: true }));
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
        <OpponentPicker of={setup.opponents} class="evaluate-field evaluate-source" />
        <CountField
          class="evaluate-field evaluate-seed-count"
          label={{ ja: 'シードの数', en: 'Seeds' }}
          of={setup.seeds}
          min={1}
          max={MOST_SEEDS}
        />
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
      <UnreadFiles of={setup.opponents.unread} />
      <DraftsLeftOut of={setup.opponents} />
    </>
  );
}
