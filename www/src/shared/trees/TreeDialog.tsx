import { Printer } from 'lucide-preact';
import type { StrategyFile } from '../../base/core';
import { nameOf, t } from '../../base/i18n';
import { Button, Dialog } from '../../base/ui';
import type { Basis } from '../team/basis';
import { rulesInWords } from '../team/words';
import { usePrintedCard } from './card';
import { HOW_TO_READ, TreeView } from './TreeView';

/** A strategy as a tree, ready to print. */
export function TreeDialog({
  file,
  basis,
  onClose,
}: {
  file: StrategyFile;
  basis?: Basis;
  onClose: () => void;
}) {
  usePrintedCard(file, basis && rulesInWords(basis.game, basis.settings, false));
  return (
    <Dialog
      wide
      title={nameOf(file)}
      onClose={onClose}
      actions={
        <Button variant="primary" icon={Printer} onClick={() => print()}>
          {t({ ja: '操縦者のカードを印刷', en: "Print the driver's card" })}
        </Button>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long tree is scrolled by keyboard */}
      <section class="stack tree-reading" tabIndex={0} aria-label={t({ ja: '決定木', en: 'Decision tree' })}>
        <p class="muted">{t(HOW_TO_READ)}</p>
        <TreeView file={file} />
      </section>
    </Dialog>
  );
}
