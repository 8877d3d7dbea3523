import { t } from '../i18n';
import { Button } from './Button';

/** How far long work has come, from 0 to 1. */
export function Progress({
  label,
  value,
  onCancel,
}: {
  label: string;
  value: number;
  onCancel?: () => void;
}) {
  return (
    <div class="progress">
      <progress aria-label={label} value={value} max={1} />
      <span class="muted numeric">{Math.floor(value * 100)}%</span>
      {onCancel && <Button onClick={onCancel}>{t({ ja: '中止', en: 'Cancel' })}</Button>}
    </div>
  );
}

/** Appears only after a moment, so that quick work does not flicker. */
export function Spinner({ label }: { label: string }) {
  return <span class="spinner" role="status" aria-label={label} />;
}
