import { useSignalEffect } from '@preact/signals';
import { nameOf, t } from '../../base/i18n';
import { sameJson } from '../../base/json';
import { href, navigate, type Route } from '../../base/router';
import { Button, Notice, ProblemsDialog, toast } from '../../base/ui';
import { adoptGame } from '../game';
import { library } from '../library';
import { ours } from '../team';
import { checkedConditions } from '../team/conditions';
import { beginVisit, endVisit, openVisit } from '../team/visit';
import { modelWarning, readStrategyLink, versionWarning } from './link';
import { lastReceived } from './received';
import { useLink } from './useLink';

const received = lastReceived('strategy');

/**
 * Opens a strategy's link as a new strategy beside the user's own, and offers to keep it. It shows
 * nothing unless a link was opened.
 */
export function StrategyLinkOpener({ route }: { route: Route }) {
  // Whoever has edited the strategy must find it again on their next visit.
  useSignalEffect(() => {
    if (received.value?.id === library.open.value.id && library.status.value !== 'untouched') adoptGame();
  });
  const { problems, dismiss } = useLink(route, {
    read: readStrategyLink,
    gameOf: ({ strategy }) => strategy.game,
    open({ strategy, team, model }) {
      library.start(strategy);
      // The first version's links carry a robot at most.
      const theirs = team ?? (strategy.robot && { ...ours.peek(), robot: strategy.robot });
      if (theirs && !sameJson(theirs, checkedConditions(ours.peek()))) beginVisit(theirs);
      received.value = { id: library.open.value.id, model };
      // A reload must find the user's edits, not the link again.
      navigate(href(route.screen), { replace: true });
    },
  });
  if (problems) {
    const title = t({ ja: 'リンクを開けません', en: 'The link cannot be opened' });
    return <ProblemsDialog title={title} problems={problems} onClose={dismiss} />;
  }

  const { id, file } = library.open.value;
  const opened = received.value;
  if (opened?.id !== id || library.status.value !== 'untouched') return null;
  const name = nameOf(file);
  const warning = versionWarning(opened.model);
  const lacking = modelWarning([file]);
  const keep = () => {
    library.add(file);
    endVisit();
    adoptGame();
    toast({ ja: '自分の作戦に保存しました', en: 'Saved to My strategies' });
  };
  return (
    <Notice
      tone={warning || lacking ? 'warning' : 'info'}
      onDismiss={() => {
        received.value = null;
      }}
      actions={
        <Button once onClick={keep}>
          {t({ ja: '自分の作戦に保存', en: 'Keep a copy' })}
        </Button>
      }
    >
      {t({
        ja: `リンクの作戦「${name}」を開きました。自分の作戦はそのまま残っています。`,
        en: `Opened “${name}” from a link. Your own strategies are untouched. `,
      })}
      {openVisit.value &&
        t({
          ja: '勝率は、送った人のチームの条件で出しています。',
          en: 'The win rate is for the sender’s team. ',
        })}
      {lacking && `${t(lacking)} `}
      {warning && t(warning) + t({ ja: '動きが変わることがあります。', en: ' It may play differently.' })}
    </Notice>
  );
}
