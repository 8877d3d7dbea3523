import './basis.css';
import { RotateCw } from 'lucide-preact';
import { type Text, t } from '../../base/i18n';
import { Button, Notice } from '../../base/ui';
import { ours } from '.';
import { type Basis, differences, linesOf } from './basis';
import { listed } from './words';

type Props = {
  basis: Basis;
  /** What has changed since, besides our team. */
  changed?: Text[];
  onAgain?: () => void;
};

/** Marks a result whose conditions are no longer ours. It stands above the result. */
export function OutOfDate({ basis, changed = [], onAgain }: Props) {
  const what = listed([...differences(basis, ours.value), ...changed].map((it) => t(it)));
  if (!what) return null;
  const again = onAgain && (
    <Button icon={RotateCw} usesFields once onClick={onAgain}>
      {t({ ja: 'いまの条件で測り直す', en: 'Measure again' })}
    </Button>
  );
  return (
    <Notice tone="warning" actions={again}>
      {t({
        ja: `いまとは違う条件で測った結果です（${what}）。`,
        en: `This was measured under other conditions than the present ones (${what}).`,
      })}
    </Notice>
  );
}

/** What a result was measured with. */
export function MeasuredWith({ basis }: { basis: Basis }) {
  return (
    <dl class="basis muted">
      {linesOf(basis).map(([title, words]) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>
            <bdi>{words}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}
