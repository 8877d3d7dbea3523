import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { type Text, t } from '../../base/i18n';
import { grouped } from '../../base/i18n/figures';
import { Button } from '../../base/ui';
import { NumberInput } from '../../base/ui/NumberInput';

/** Picks one of `count` things, from 0. */
export function Pager({
  label,
  at,
  count,
  onTurn,
}: {
  label: Text;
  at: number;
  count: number;
  onTurn: (to: number) => void;
}) {
  if (count < 2) return null;
  return (
    <div class="row tournament-pager">
      <Button variant="quiet" icon={ChevronLeft} iconOnly disabled={at === 0} onClick={() => onTurn(at - 1)}>
        {t({ ja: '前へ', en: 'Previous' })}
      </Button>
      <NumberInput
        aria-label={t(label)}
        value={at + 1}
        min={1}
        max={count}
        integer
        unit={`/ ${grouped(count)}`}
        onCommit={(number) => onTurn(number - 1)}
      />
      <Button
        variant="quiet"
        icon={ChevronRight}
        iconOnly
        disabled={at + 1 >= count}
        onClick={() => onTurn(at + 1)}
      >
        {t({ ja: '次へ', en: 'Next' })}
      </Button>
    </div>
  );
}
