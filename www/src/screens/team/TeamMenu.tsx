import { Download, FolderOpen, Link, Share2, Undo2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { reasonOf, refusal } from '../../base/core/problems';
import { type Text, t } from '../../base/i18n';
import { Button, chooseFiles, Dialog, download, Menu, toast } from '../../base/ui';
import { adoptGame, catalogue } from '../../shared/game';
import { LinkDialog } from '../../shared/links/LinkDialog';
import { changeTeam } from '../../shared/team';
import { robotInWords } from '../../shared/team/basis';
import { hasRobots } from '../../shared/team/conditions';
import { storedTeam } from '../../shared/team/stored';
import {
  listed,
  OUR_TEAM,
  ourRobotName,
  rivalName,
  rivalsInWords,
  rulesInWords,
} from '../../shared/team/words';
import { openOurRobot } from './own';
import { adoptTeam, readTeamFile, type SharedTeam, teamFile, teamLink, textOf } from './sharing';

/** Makes a change to the whole team, and offers the way back. */
function undoably(change: (stored: { value: string }) => void, said: Text): void {
  // An unreadable team is set aside by this, and so is not lost.
  changeTeam({});
  const stored = storedTeam(catalogue.peek().game);
  const before = stored.peek();
  change(stored);
  const run = () => {
    stored.value = before;
    openOurRobot();
  };
  toast(said, { action: { label: { ja: '元に戻す', en: 'Undo' }, run } });
}

/** Sends the whole team to a teammate, and takes theirs. */
export function TeamMenu({ onOpened }: { onOpened: (team: SharedTeam) => void }) {
  const [isLinking, setLinking] = useState(false);

  async function openFile() {
    const [file] = await chooseFiles();
    const team = file && readTeamFile(await textOf(file));
    if (team && team.game !== catalogue.peek().game)
      throw refusal({ ja: '別のゲームのチームです。', en: 'This is a team for another game.' });
    if (team) onOpened(team);
  }

  const reset = (stored: { value: string }) => {
    stored.value = '';
  };
  const items = [
    { label: { ja: 'チームのリンク', en: 'Link to our team' }, icon: Link, onSelect: () => setLinking(true) },
    {
      label: { ja: 'チームを書き出す', en: 'Export our team' },
      icon: Download,
      onSelect: () => download(teamFile(), t(OUR_TEAM), 'json'),
    },
    {
      label: { ja: 'チームのファイルを開く', en: 'Open a team’s file' },
      icon: FolderOpen,
      onSelect: () => openFile().catch((thrown) => toast(reasonOf(thrown), { tone: 'error' })),
    },
    {
      label: { ja: 'すべて標準に戻す', en: 'Reset all' },
      icon: Undo2,
      danger: true,
      onSelect: () =>
        undoably(reset, { ja: 'すべて標準に戻しました', en: 'Everything is back to its default' }),
    },
  ];
  return (
    <>
      <Menu
        label={t({ ja: 'チームを共有', en: 'Share the team' })}
        variant="quiet"
        icon={Share2}
        compact
        usesFields
        items={items.map((it) => ({ ...it, label: t(it.label) }))}
      />
      {isLinking && (
        <LinkDialog
          title={t({ ja: 'チームのリンク', en: 'Link to our team' })}
          about={t({
            ja: '機体・ライバル・ルールがまとめて入っています。どこにもアップロードされず、開いた人は、中身を見てから自分のチームにするか選べます。',
            en: 'It holds our robot, our rivals and our rules. Nothing is uploaded, and whoever opens it sees them before choosing whether to take them.',
          })}
          make={teamLink}
          onClose={() => setLinking(false)}
        />
      )}
    </>
  );
}

/** Shows a team that came by a link or a file, and changes nothing unless the user takes it. */
export function TeamOffer({ team, onClose }: { team: SharedTeam; onClose: () => void }) {
  const { game, robot, rivals } = team;

  function take() {
    undoably(() => adoptTeam(team), { ja: 'うちのチームにしました', en: 'It is our team now' });
    adoptGame();
    onClose();
  }

  const actions = (
    <>
      <Button onClick={onClose}>{t({ ja: 'いまのチームのまま', en: 'Keep ours' })}</Button>
      <Button variant="primary" once onClick={take}>
        {t({ ja: 'うちのチームにする', en: 'Make it our team' })}
      </Button>
    </>
  );
  const ofRobots = [
    [t({ ja: '機体', en: 'Robot' }), robot ? robotInWords(game, robot) : ourRobotName(robot)],
    [t({ ja: 'ライバル', en: 'Rivals' }), listed(rivals.teams.map(rivalName)) || rivalsInWords(rivals)],
  ];
  const lines = [
    ...(hasRobots(game) ? ofRobots : []),
    [t({ ja: 'ルール', en: 'Rules' }), rulesInWords(game, team, true)],
  ];
  return (
    <Dialog
      title={t({ ja: '届いたチーム', en: 'A team that was sent to you' })}
      onClose={onClose}
      actions={actions}
    >
      <dl class="team-offer">
        {lines.flatMap(([title, words]) => [
          <dt key={title}>{title}</dt>,
          <dd key={`${title}:`}>{words}</dd>,
        ])}
      </dl>
      <p class="muted">
        {t({
          ja: 'うちのチームにすると、いまのライバルとルールは置き換わります。いまの機体は「保存した機体」に残ります。',
          en: 'Taking it replaces your rivals and rules. Your present robot stays under Saved robots.',
        })}
      </p>
    </Dialog>
  );
}
