import { Copy } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Problem, problemsOf, type StrategyFile } from '../../base/core';
import { t } from '../../base/i18n';
import { Button, Dialog, Notice, ProblemList, TextInput, toast } from '../../base/ui';
import { modelLibrary, unshippedModels } from '../models';
import type { Conditions } from '../team/conditions';
import { addressOf, isLocal, publicAddress, siteAt } from './address';
import { strategyLink } from './link';

/** The shortest limit among the chats that teams use. */
const CHAT_LIMIT = 2000;

type Props = {
  title: string;
  /** What the link holds. */
  about: string;
  /** The strategies in it, whose models it cannot carry. */
  strategies?: StrategyFile[];
  /** Makes the fragment, once. */
  make: () => Promise<string>;
  onClose: () => void;
};

/** Shows a link, to be copied by a button or, where the clipboard is forbidden, by hand. */
export function LinkDialog({ title, about, strategies = [], make, onClose }: Props) {
  const [fragment, setFragment] = useState('');
  const url = fragment && addressOf(fragment);
  const [problems, setProblems] = useState<Problem[] | null>(null);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    make().then(setFragment, (thrown: unknown) => setProblems(problemsOf(thrown)));
  }, []);

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      onClose();
      toast({ ja: 'リンクをコピーしました', en: 'Link copied' });
    } catch {
      field.current?.focus();
      const byHand = {
        ja: '選ばれているリンクを手でコピーしてください',
        en: 'Copy the selected link by hand',
      };
      toast(byHand, { tone: 'warning' });
    }
  }

  const button = (
    <Button variant="primary" icon={Copy} disabled={!url} onClick={copy}>
      {t({ ja: 'リンクをコピー', en: 'Copy link' })}
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={!problems && button}>
      {problems ? (
        <ProblemList problems={problems} />
      ) : (
        <div class="stack">
          <p>{about}</p>
          <input
            ref={field}
            type="url"
            readOnly
            value={url}
            aria-label={t({ ja: 'リンク', en: 'Link' })}
            onFocus={(event) => event.currentTarget.select()}
          />
          <ModelsLeftOut strategies={strategies} />
          <Caveats url={url} />
        </div>
      )}
    </Dialog>
  );
}

function ModelsLeftOut({ strategies }: { strategies: StrategyFile[] }) {
  const names = unshippedModels(strategies).map((id) => t(modelLibrary.find(id)?.name ?? { ja: id, en: id }));
  if (names.length === 0) return null;
  return (
    <Notice tone="warning">
      {t({
        ja: `モデル「${names.join('」「')}」はリンクに入りません。同じモデルを持っていない人には、作戦をファイルに書き出して送ってください。ファイルにはモデルも入ります。`,
        en: `A link cannot carry the model “${names.join('” or “')}”. For anyone who lacks it, export the strategy and send the file, which holds the model too.`,
      })}
    </Notice>
  );
}

function Caveats({ url }: { url: string }) {
  return (
    <>
      {isLocal(location.href) && <PublicAddress />}
      {url.length > CHAT_LIMIT && (
        <Notice tone="warning">
          {t({
            ja: `長いリンクです（${url.length} 文字）。チャットで切れてしまうときは、ファイルに書き出して送ってください。`,
            en: `This link is long (${url.length} characters). If a chat cuts it off, export a file and send that.`,
          })}
        </Notice>
      )}
    </>
  );
}

function PublicAddress() {
  const typed = publicAddress.value;
  const label = t({ ja: 'チームの公開アドレス', en: 'The team’s public address' });
  return (
    <div class="stack">
      <p class="muted">
        {t({
          ja: 'いまは手元のパソコンで動かしているので、このままではほかの人は開けません。チームが Sakusen を公開しているアドレスを入れると、これからのリンクはそちら向けになります。',
          en: 'Sakusen is running on this computer, where nobody else can open it. Enter the address at which your team has published Sakusen, and links are made for that from now on.',
        })}
      </p>
      <TextInput
        aria-label={label}
        placeholder={`${label}: https://…`}
        value={typed}
        aria-invalid={typed !== '' && !siteAt(typed)}
        onCommit={(text) => {
          publicAddress.value = text.trim();
        }}
      />
      {typed && !siteAt(typed) && (
        <p class="muted" role="alert">
          {t({
            ja: 'https:// で始まるアドレスを入れてください。',
            en: 'Enter an address that begins with https://.',
          })}
        </p>
      )}
    </div>
  );
}

type StrategyProps = { file: StrategyFile; team: Conditions; onClose: () => void };

/** Shows the link to one strategy. */
export function StrategyLinkDialog({ file, team, onClose }: StrategyProps) {
  return (
    <LinkDialog
      title={t({ ja: '作戦のリンク', en: 'Link to this strategy' })}
      about={t({
        ja: 'いまの作戦が、機体・ライバル・ルールごとリンクに入っていて、開いた人にも同じ勝率が出ます。どこにもアップロードされず、あとで作戦を変えてもリンクの中身は変わりません。',
        en: 'The link holds the strategy with its robot, rivals and rules, so whoever opens it sees the same win rate. Nothing is uploaded, and later edits do not change it.',
      })}
      strategies={[file]}
      make={() => strategyLink(file, team)}
      onClose={onClose}
    />
  );
}
