import { refusal } from '../core/problems';
import { t, userText } from '../i18n';
import { readDocument } from '../library/files';
import { builtins } from '../shell/game';
import { chooseFiles } from '../ui';
import { words } from './words';
import type { Workbench } from './workbench';

/** Values of the menu that no robot's name can be. */
const OWN = '\nown';
const FROM_FILE = '\nfile';

/** The robot that the strategy was made for: a built-in one, or the one that a file gives. */
export function RobotChoice({ bench }: { bench: Workbench }) {
  const { robot } = bench.file.value;
  const robots = builtins.value.flatMap(({ id, document }) =>
    document.kind === 'robot' ? [{ id, name: userText(document.file.name) || id }] : [],
  );
  const chosen = robot ? (robots.find(({ id }) => id === robot)?.id ?? OWN) : '';

  async function takeFromFile() {
    const [file] = await chooseFiles();
    if (!file) return;
    await bench.attempt(words.cannotOpen(file.name), async () => {
      const document = await readDocument(file);
      if (document.kind !== 'robot') throw refusal(words.notARobot);
      bench.set('robot', document.file);
    });
  }

  function choose(menu: HTMLSelectElement) {
    const choice = menu.value;
    menu.value = chosen;
    if (choice === FROM_FILE) void takeFromFile();
    else if (choice !== OWN) bench.set('robot', choice);
  }

  return (
    <label>
      <span>{t(words.robot)}</span>
      <select value={chosen} onChange={(event) => choose(event.currentTarget)}>
        <option value="">{t(words.anyRobot)}</option>
        {robots.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        {chosen === OWN && (
          <option value={OWN}>
            {typeof robot === 'string' ? robot : userText(robot?.name) || t(words.ownRobot)}
          </option>
        )}
        <option value={FROM_FILE}>{t(words.robotFromFile)}</option>
      </select>
    </label>
  );
}
