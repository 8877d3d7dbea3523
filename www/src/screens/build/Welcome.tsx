import { X } from 'lucide-preact';
import { t } from '../../base/i18n';
import { href } from '../../base/router';
import { preference } from '../../base/storage/preference';
import { Button } from '../../base/ui';
import { catalogue } from '../../shared/game';
import { library } from '../../shared/library';
import './welcome.css';
import { words } from './words';

const welcome = preference<'shown' | 'done'>('welcome', 'shown', ['shown', 'done']);

export function endWelcome(): void {
  welcome.value = 'done';
}

/** Says what the app is for and what to do next, until the user has played a strategy. */
export function Welcome() {
  if (welcome.value === 'done') return null;
  const edited = library.status.value !== 'untouched';
  return (
    <section class="build-welcome" aria-label={t(words.welcome.title)}>
      <div>
        {/* Both steps take room, so that the blocks stay where they are when one follows the other. */}
        <p data-hidden={edited}>{t(words.welcome.change)}</p>
        <p data-hidden={!edited}>{t(words.welcome.play)}</p>
        <a href={href('help', ['start'])}>{t(words.welcome.steps)}</a>
        <a href={href('help', ['rules'])}>{t(words.welcome.rules(catalogue.value.name))}</a>
      </div>
      <Button variant="quiet" icon={X} iconOnly onClick={endWelcome}>
        {t(words.welcome.close)}
      </Button>
    </section>
  );
}
