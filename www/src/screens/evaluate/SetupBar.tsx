import { FilePlus } from 'lucide-preact';
import { t } from '../../base/i18n';
import { Button, chooseFiles } from '../../base/ui';
import { CountField } from '../../base/ui/NumberField';
import { StrategyPicker } from '../../shared/library/StrategyPicker';
import { DraftsLeftOut, OpponentPicker } from '../../shared/opponents/OpponentPicker';
import { UnreadFiles } from '../../shared/opponents/Refusals';
import { TeamLine } from '../../shared/team/TeamLine';
import { MOST_SEEDS, type Setup } from './setup';

/** The strategy, its opponents, the seeds and our team. */
export function SetupBar({ setup }: { setup: Setup }) {
  const subject = t({ ja: '評価する作戦', en: 'Strategy' });

  const addFiles = async () => setup.opponents.addFiles(await chooseFiles({ multiple: true }));
  return (
    <>
      <div class="evaluate-setup">
        <div class="evaluate-field evaluate-subject">
          <span aria-hidden>{subject}</span>
          <StrategyPicker
            label={subject}
            value={setup.choice.value}
            onChange={(choice) => setup.choose(choice)}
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
      </div>
      <TeamLine
        visit={setup.visit.value}
        onLeave={() => setup.leaveVisit()}
        rivals={setup.opponents.rivals.value !== undefined}
        eachWay
      />
      <UnreadFiles of={setup.opponents.unread} />
      <DraftsLeftOut of={setup.opponents} />
    </>
  );
}
