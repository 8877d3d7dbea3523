import { Download, Save } from 'lucide-preact';
import { t } from '../../../base/i18n';
import { grouped } from '../../../base/i18n/figures';
import { href, navigate } from '../../../base/router';
import { Button, download, Menu, toast } from '../../../base/ui';
import { saveModel } from '../../../shared/models';
import { attempt, ModelActions } from '../ModelActions';
import { fileSize, titleOf } from '../words';
import type { Kept } from './stored';
import type { Trainer } from './trainers';

/** What can be done with a training that rests. */
export function Harvest({
  trainer,
  kept: { progress, model, checkpoint },
}: {
  trainer: Trainer;
  kept: Kept;
}) {
  const { games, plan } = progress;
  const stem = `${plan.game}-${plan.learner}-${games}`;
  const name = {
    ja: `${titleOf(trainer, 'ja')}（${grouped(games)} 局、シード ${plan.seed}）`,
    en: `${titleOf(trainer, 'en')} (${grouped(games)} games, seed ${plan.seed})`,
  };
  const entry = async () => saveModel(new Uint8Array(await model.arrayBuffer()), name);

  async function save() {
    await entry();
    const action = { label: { ja: '見る', en: 'Show' }, run: () => navigate(href('learn', ['models'])) };
    toast({ ja: 'モデルを保存しました', en: 'The model is saved' }, { action });
  }

  return (
    <div class="row learn-harvest">
      <Button icon={Save} onClick={() => attempt(save)}>
        {t({ ja: 'モデルを保存', en: 'Save the model' })}
      </Button>
      <ModelActions entry={entry} />
      <Menu
        icon={Download}
        label={t({ ja: '書き出す', en: 'Export' })}
        items={[
          {
            label: t({ ja: `モデル（${fileSize(model.size)}）`, en: `The model (${fileSize(model.size)})` }),
            onSelect: () => download(model, stem, trainer.extension),
          },
          {
            label: t({
              ja: `続きを学習できる途中経過（${fileSize(checkpoint.size)}）`,
              en: `A checkpoint to go on from (${fileSize(checkpoint.size)})`,
            }),
            onSelect: () => download(checkpoint, stem, 'checkpoint'),
          },
        ]}
      />
    </div>
  );
}
