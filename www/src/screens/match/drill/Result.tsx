import type { ComponentChildren } from 'preact';
import { t } from '../../../base/i18n';
import { Button } from '../../../base/ui';
import { seconds } from '../times';
import { focusFirst } from './Pad';
import type { Drilled } from './progress';
import { words } from './words';

export type Ways = { onAgain: () => void; onBack: () => void };
type Figures = Pick<Drilled, 'agreed' | 'asked' | 'lost_ms'>;

export function agreement({ agreed, asked }: Figures): string {
  return asked > 0 ? `${Math.round((100 * agreed) / asked)}% (${agreed}/${asked})` : '—';
}

export function secondsLost({ lost_ms }: Figures): string {
  return `${seconds(lost_ms)} ${t({ ja: '秒', en: 's' })}`;
}

type Props = Ways & {
  title: string;
  figures: Figures;
  first?: ComponentChildren;
  children: ComponentChildren[];
};

/** How a drill went. Its children are the situations to repeat. */
export function Result({ title, figures, first, children, onAgain, onBack }: Props) {
  return (
    <section class="drill-panel card" ref={focusFirst} aria-label={title}>
      <h2>{title}</h2>
      <dl class="drill-figures numeric">
        <dt>{t(words.agreement)}</dt>
        <dd>{agreement(figures)}</dd>
        <dt>{t(words.lost)}</dt>
        <dd>{secondsLost(figures)}</dd>
      </dl>
      <div class="row">
        {first}
        <Button onClick={onAgain}>{t(words.again)}</Button>
        <Button variant="quiet" onClick={onBack}>
          {t(words.back)}
        </Button>
      </div>
      {children.length > 0 && [
        <h3 key="title">{t(words.repeat)}</h3>,
        <ul key="list" class="drill-repeat">
          {children}
        </ul>,
      ]}
    </section>
  );
}
