import type { Signal } from '@preact/signals';
import { type Text, t } from '../../base/i18n';
import { Notice, ProblemList } from '../../base/ui';
import type { Refused } from '../library/files';

export function UnreadFiles({ of: unread }: { of: Signal<Refused[]> }) {
  const title = {
    ja: '次のファイルは読めないので、加えていません。',
    en: 'These files cannot be read, so they were not added.',
  };
  const dismiss = () => {
    unread.value = [];
  };
  return <Refusals title={title} refused={unread.value} onDismiss={dismiss} />;
}

type Props = { title: Text; refused: Refused[]; onDismiss?: () => void };

/** Says which files or strategies are left out, and why. */
export function Refusals({ title, refused, onDismiss }: Props) {
  if (refused.length === 0) return null;
  return (
    <Notice tone="warning" onDismiss={onDismiss}>
      {t(title)}
      {refused.map(({ name, problems }, index) => (
        <details key={index} open={refused.length === 1}>
          <summary>
            <bdi>{name}</bdi>
          </summary>
          <ProblemList problems={problems} />
        </details>
      ))}
    </Notice>
  );
}
