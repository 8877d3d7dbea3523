import { fileOf } from '../../base/core/documents';
import { t } from '../../base/i18n';
import { chooseFiles } from '../../base/ui';
import { readDocument } from '../../shared/library/files';
import { RobotSelect } from '../../shared/robots/RobotSelect';
import type { BuildState } from './state';
import { words } from './words';

/** The robot that the strategy was made for. One of the user's own is copied into the strategy. */
export function RobotChoice({ build }: { build: BuildState }) {
  async function takeFromFile() {
    const [file] = await chooseFiles();
    if (!file) return;
    await build.attempt(words.cannotOpen(file.name), async () => {
      build.set('robot', fileOf('robot', await readDocument(file)));
    });
  }

  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: RobotSelect is a select
    <label>
      <span>{t(words.robot)}</span>
      <RobotSelect
        label={t(words.robot)}
        value={build.file.value.robot}
        none={t(words.anyRobot)}
        onChange={(robot) => build.set('robot', robot)}
        other={{ label: t(words.robotFromFile), onSelect: takeFromFile }}
      />
    </label>
  );
}
