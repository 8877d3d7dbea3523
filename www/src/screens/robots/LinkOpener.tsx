import { nameOf, t } from '../../base/i18n';
import { href, navigate, type Route } from '../../base/router';
import { Button, Notice, ProblemsDialog } from '../../base/ui';
import { ownRobots } from '../../shared/library';
import { readRobotLink, versionWarning } from '../../shared/links/link';
import { lastReceived } from '../../shared/links/received';
import { useLink } from '../../shared/links/useLink';
import { withGame } from '../../shared/robots';

const received = lastReceived('robot');

/** Opens a robot's link as a new robot beside the user's own, and offers to keep it. */
export function LinkOpener({ route }: { route: Route }) {
  const { problems, dismiss } = useLink(route, {
    read: readRobotLink,
    gameOf: ({ robot }) => withGame(robot).game,
    open({ robot, model }) {
      ownRobots.start(withGame(robot));
      received.value = { id: ownRobots.open.value.id, model };
      // A reload must find the user's edits, not the link again.
      navigate(href('robots', ['mine']), { replace: true });
    },
  });
  if (problems) {
    const title = t({ ja: 'リンクを開けません', en: 'The link cannot be opened' });
    return <ProblemsDialog title={title} problems={problems} onClose={dismiss} />;
  }

  const { id, file } = ownRobots.open.value;
  const opened = received.value;
  if (opened?.id !== id || ownRobots.status.value !== 'untouched') return null;
  const [name, warning] = [nameOf(file), versionWarning(opened.model)];
  return (
    <Notice
      tone={warning ? 'warning' : 'info'}
      onDismiss={() => {
        received.value = null;
      }}
      actions={
        <Button once onClick={() => ownRobots.add(file)}>
          {t({ ja: '自分の機体に保存', en: 'Keep a copy' })}
        </Button>
      }
    >
      {t({
        ja: `リンクの機体「${name}」を開きました。自分の機体はそのまま残っています。`,
        en: `Opened “${name}” from a link. Your own robots are untouched. `,
      })}
      {warning && t(warning)}
    </Notice>
  );
}
