import { FolderOpen } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { core, type Problem, problemsOf } from '../../base/core';
import { t } from '../../base/i18n';
import { grouped } from '../../base/i18n/figures';
import { href, navigate } from '../../base/router';
import { Button, chooseFiles, ProblemsDialog, toast } from '../../base/ui';
import { Confirm } from '../../base/ui/Confirm';
import { stemOf } from '../../base/ui/files';
import { gameChoice } from '../../shared/game';
import { readModels } from '../../shared/library/files';
import { saveModel } from '../../shared/models';
import { ownWorker } from '../../shared/work/workers';
import type { Kept } from './train/stored';
import { showTrainer, type Trainer, trainersOf } from './train/trainers';
import { titleOf } from './words';

/** Enough of a file to tell a checkpoint by. */
const HEAD_BYTES = 256;

type Arrival = { trainer: Trainer; kept: Kept };

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** Reads a model's file or a checkpoint, of any game, and goes to where it belongs. */
export function OpenButton() {
  const [busy, setBusy] = useState(false);
  const [refused, setRefused] = useState<{ name: string; problems: Problem[] } | null>(null);
  const [clash, setClash] = useState<Arrival | null>(null);

  async function browse() {
    const [file] = await chooseFiles();
    if (!file) return;
    setBusy(true);
    try {
      const most = core.checkpointBytes(await bytesOf(file.slice(0, HEAD_BYTES)));
      if (most === undefined) return await addModel(file);
      const arrival = await readCheckpoint(file.slice(0, most));
      if (arrival.trainer.run.snapshot.peek()) setClash(arrival);
      else await takeUp(arrival);
    } catch (thrown) {
      setRefused({ name: file.name, problems: problemsOf(thrown) });
    } finally {
      setBusy(false);
    }
  }

  return (
    <>
      <Button icon={FolderOpen} aria-busy={busy} onClick={() => busy || void browse()}>
        {t(busy ? { ja: '読み込んでいます…', en: 'Reading…' } : { ja: 'ファイルを開く', en: 'Open a file' })}
      </Button>
      {refused && (
        <ProblemsDialog
          title={t({ ja: `${refused.name} を開けません`, en: `${refused.name} cannot be opened` })}
          problems={refused.problems}
          onClose={() => setRefused(null)}
        />
      )}
      {clash && <ReplaceDialog arrival={clash} onClose={() => setClash(null)} />}
    </>
  );
}

async function addModel(file: File): Promise<void> {
  // A strategy that was exported with its model is JSON.
  const { game } = /\.json$/i.test(file.name)
    ? (await readModels(file))[0]
    : await saveModel(await bytesOf(file.slice(0, core.modelFileBytes())), stemOf(file.name));
  gameChoice.value = game;
  navigate(href('learn', ['models']));
  toast({ ja: `${file.name} を読み込みました`, en: `Opened ${file.name}` });
}

async function readCheckpoint(checkpoint: Blob): Promise<Arrival> {
  const worker = ownWorker();
  try {
    const progress = await worker.run('openTraining', { checkpoint });
    const kept = { progress, points: [], ms: 0, ...(await worker.run('trainingFiles', null)) };
    const trainer = trainersOf(progress.plan.game).find(({ learner }) => learner === progress.plan.learner);
    if (!trainer) throw new Error('the core resumed a learner that does not suit its game');
    await trainer.run.restored;
    return { trainer, kept };
  } finally {
    worker.dismiss();
  }
}

async function takeUp({ trainer, kept }: Arrival): Promise<void> {
  await trainer.run.adopt(kept);
  trainer.seed.value = kept.progress.plan.seed;
  showTrainer(trainer);
}

function ReplaceDialog({ arrival, onClose }: { arrival: Arrival; onClose: () => void }) {
  const { trainer, kept } = arrival;
  const [now, next] = [trainer.run.snapshot.value?.progress.games ?? 0, kept.progress.games].map(grouped);
  return (
    <Confirm
      title={t({ ja: 'いまの学習を置き換えますか', en: 'Replace the training?' })}
      action={t({ ja: '置き換える', en: 'Replace' })}
      onConfirm={() => void takeUp(arrival)}
      onClose={onClose}
    >
      {t({
        ja: `${titleOf(trainer)}のいまの学習（${now} 局）を、ファイルの途中経過（${next} 局）に置き換えます。保存したモデルは残ります。`,
        en: `${titleOf(trainer)}: the file’s checkpoint (${next} games) takes the place of the present training (${now} games). Models that you have saved stay.`,
      })}
    </Confirm>
  );
}
