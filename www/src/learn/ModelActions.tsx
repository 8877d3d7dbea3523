import { Blocks, Eye, Gamepad2 } from 'lucide-preact';
import { problemsOf, small } from '../core';
import { t } from '../i18n';
import { blankStrategy } from '../library';
import { openMatch } from '../match';
import { useInStrategy as dropIntoStrategy, type ModelEntry } from '../models';
import { href, navigate } from '../shell/router';
import { Button, toast } from '../ui';

/** Does `work`, and says why if it fails. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (thrown) {
    for (const { message } of problemsOf(thrown)) toast(message, { tone: 'error' });
  }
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
    run: ({ id }: ModelEntry) => dropIntoStrategy(id),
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
