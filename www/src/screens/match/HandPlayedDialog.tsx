import '../../shared/library/library.css';
import { useEffect } from 'preact/hooks';
import { lang, nameOf, t } from '../../base/i18n';
import { Dialog } from '../../base/ui';
import { SideMark } from '../../base/ui/SideMark';
import { whenOf } from '../../shared/library/labels';
import { MOST_KEPT } from './handPlayed';
import { countOrders, spellsOf } from './requests';
import { SIDES, type Viewer } from './viewer';

export const HAND_PLAYED = { ja: '操作した試合', en: 'Matches you played' };

/** The matches that the user has played by hand, to watch again or to play on. */
export function HandPlayedDialog({ viewer, onClose }: { viewer: Viewer; onClose: () => void }) {
  useEffect(() => void viewer.handPlayed.load(), [viewer]);
  const entries = viewer.handPlayed.entries.value;
  return (
    <Dialog title={t(HAND_PLAYED)} onClose={onClose}>
      <div class="stack">
        <p class="muted">
          {t({
            ja: `自分で操作した試合は、そのときの作戦と設定ごと、新しいほうから ${MOST_KEPT} 試合までここに残ります。`,
            en: `The last ${MOST_KEPT} matches that you played by hand stay here, with their strategies and settings as they were.`,
          })}
        </p>
        <ul class="library-list">
          {entries.map(({ key, request, updated }) => {
            const [count, spells] = [countOrders(request), spellsOf(request.takeover)];
            const open = () => {
              onClose();
              viewer.reopen(request);
            };
            return (
              <li key={key} class="library-row">
                <button type="button" class="library-open" onClick={open}>
                  <span class="library-summary">
                    {SIDES.map((side) => (
                      <span key={side} class="library-name">
                        <SideMark side={side} />
                        <bdi>{nameOf(request[side])}</bdi>
                        {spells.some((spell) => spell.side === side) && (
                          <span class="library-tag">{t({ ja: 'あなた', en: 'You' })}</span>
                        )}
                      </span>
                    ))}
                    <span class="muted">
                      {whenOf(updated, Date.now(), lang.value)} ·{' '}
                      {t({
                        ja: `シード ${request.seed} · 指示 ${count} 回`,
                        en: `seed ${request.seed} · ${count} ${count === 1 ? 'order' : 'orders'}`,
                      })}
                    </span>
                  </span>
                </button>
              </li>
            );
          })}
        </ul>
      </div>
    </Dialog>
  );
}
