import { t } from '../i18n';
import { readDocument } from '../library/files';
import { RobotSelect } from '../settings/RobotSelect';
import { fileOf } from '../settings/settings';
import { chooseFiles } from '../ui';
import { words } from './words';
import type { Workbench } from './workbench';

/** The robot that the strategy was made for. One of the user's own is copied into the strategy. */
export function RobotChoice({ bench }: { bench: Workbench }) {
  async function takeFromFile() {
    const [file] = await chooseFiles();
    if (!file) return;
    await bench.attempt(words.cannotOpen(file.name), async () => {
      bench.set('robot', fileOf('robot', await readDocument(file)));
    });
  }

  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: RobotSelect is a select
    <label>
      <span>{t(words.robot)}</span>
      <RobotSelect
        label={t(words.robot)}
        value={bench.file.value.robot}
        none={t(words.anyRobot)}
        onChange={(robot) => bench.set('robot', robot)}
        other={{ label: t(words.robotFromFile), onSelect: takeFromFile }}
      />
    </label>
  );
}
