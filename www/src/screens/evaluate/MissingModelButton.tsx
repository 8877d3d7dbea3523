import { FolderOpen } from 'lucide-preact';
import { type StrategyFile, small } from '../../base/core';
import { reasonOf } from '../../base/core/problems';
import { t } from '../../base/i18n';
import { Button, chooseFiles, toast } from '../../base/ui';
import { readModels } from '../../shared/library/files';
import { models } from '../../shared/models';

/** Offers to open a model that `strategy` names and this browser lacks. Nothing if there is none. */
export function MissingModelButton({ strategy }: { strategy: StrategyFile }) {
  const missing = small.modelsOf(strategy).filter((id) => !models.value.some((model) => model.id === id));
  if (missing.length === 0) return null;

  async function browse() {
    const [file] = await chooseFiles();
    if (!file || (await readModels(file)).some(({ id }) => missing.includes(id))) return;
    toast({
      ja: 'モデルを保存しましたが、この作戦が使うものとは別でした。',
      en: 'The model is saved, but it is not the one that this strategy uses.',
    });
  }

  return (
    <Button
      variant="primary"
      icon={FolderOpen}
      onClick={() => browse().catch((thrown) => toast(reasonOf(thrown), { tone: 'error' }))}
    >
      {t({ ja: 'モデルのファイルを開く', en: 'Open the model’s file' })}
    </Button>
  );
}
