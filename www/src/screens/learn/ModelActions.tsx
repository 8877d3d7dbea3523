import { Blocks, Eye, Gamepad2 } from 'lucide-preact';
import { problemsOf, small } from '../../base/core';
import { t } from '../../base/i18n';
import { href, navigate } from '../../base/router';
import { Button, toast } from '../../base/ui';
import { gameChoice } from '../../shared/game';
import { openMatch } from '../../shared/handover';
import { blankStrategy, library } from '../../shared/library';
import type { ModelEntry } from '../../shared/models';

/** Does `work`, and says why if it fails. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (thrown) {
    for (const { message } of problemsOf(thrown)) toast(message, { tone: 'error' });
  }
}

function putIntoStrategy(model: ModelEntry): void {
  gameChoice.value = model.game;
  library.add(small.playerOfModel(model));
  navigate(href('build'));
}

function playAgainst(model: ModelEntry): void {
  openMatch({
    red: { ...blankStrategy(), name: { ja: 'あなた', en: 'You' } },
    blue: small.playerOfModel(model),
    seed: 0,
    settings: {},
    takeover: { side: 'red', from_ms: 0, orders: [], hand_back: false },
  });
}

const COMMANDS = [
  {
    label: { ja: '作戦に入れる', en: 'Use in a strategy' },
    icon: Blocks,
    run: putIntoStrategy,
  },
  { label: { ja: '対局する', en: 'Play against it' }, icon: Gamepad2, run: playAgainst },
  {
    label: { ja: '考えを見る', en: 'Look inside' },
    icon: Eye,
    run: ({ id }: ModelEntry) => navigate(href('learn', ['inspect', id])),
  },
];

/** The ways from a model to other screens. `entry` may first have to save it. */
export function ModelActions({ entry }: { entry: () => ModelEntry | Promise<ModelEntry> }) {
  return (
    <>
      {COMMANDS.map(({ label, icon, run }) => (
        <Button key={label.en} icon={icon} once onClick={() => attempt(async () => run(await entry()))}>
          {t(label)}
        </Button>
      ))}
    </>
  );
}
