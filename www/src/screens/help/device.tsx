import { Download, ShieldCheck } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { type Problem, problemsOf } from '../../base/core';
import { type Text, t } from '../../base/i18n';
import { Button, Notice, ProblemList, toast } from '../../base/ui';
import type { Tone } from '../../base/ui/Notice';
import { askToPersist, install, isPersistent } from '../../shared/device/device';
import { lookForUpdate, type Readiness, readiness, update } from '../../shared/device/keeper';
import { UpdateButton } from '../../shared/device/UpdateNotice';
import { runJob } from '../../shared/work/workers';

const READINESS: Record<Readiness, Text & { tone: Tone }> = {
  ready: {
    tone: 'success',
    ja: '準備ができています。このブラウザでは、ネットワークがなくても使えます。',
    en: 'Ready. Sakusen works in this browser without a network.',
  },
  file: {
    tone: 'success',
    ja: 'ファイルから開いているので、ネットワークはいりません。',
    en: 'Sakusen was opened from a file, so it needs no network.',
  },
  fetching: {
    tone: 'info',
    ja: 'オフラインで使うためのファイルを取り込んでいます…',
    en: 'Fetching the files for offline use…',
  },
  unfinished: {
    tone: 'warning',
    ja: 'まだオフラインでは使えません。ネットワークと端末の空きを確かめてください。',
    en: 'Not ready for offline use yet. Check the network, and that the device has free space.',
  },
  insecure: {
    tone: 'warning',
    ja: 'アドレスが https で始まらないので、オフラインでは使えません。https のアドレスか sakusen.html を使ってください。',
    en: 'This address does not begin with https, so it cannot work offline. Use one that does, or sakusen.html.',
  },
  unavailable: {
    tone: 'warning',
    ja: 'このウィンドウではオフライン用に保存できません。プライベートではないウィンドウで開き直すか、sakusen.html を使ってください。',
    en: 'Sakusen could not be stored for offline use here. Open it again in a window that is not private, or use sakusen.html.',
  },
};

export function OfflineStatus() {
  const now = READINESS[readiness.value];
  const retry = () => {
    readiness.value = 'fetching';
    void lookForUpdate();
  };
  const actions = [
    readiness.value === 'unfinished' && (
      <Button key="retry" onClick={retry}>
        {t({ ja: 'もう一度試す', en: 'Try again' })}
      </Button>
    ),
    update.value && <UpdateButton key="update" />,
    install.value && (
      <Button key="install" icon={Download} onClick={install.value}>
        {t({ ja: 'この端末にインストール', en: 'Install on this device' })}
      </Button>
    ),
  ].filter(Boolean);
  return (
    <Notice tone={now.tone} actions={actions.length > 0 && actions}>
      {t(now)}
    </Notice>
  );
}

export function StorageStatus() {
  if (isPersistent.value === null) return null;
  if (isPersistent.value) {
    return (
      <Notice tone="success">
        {t({
          ja: 'このブラウザは、空きが減っても Sakusen のデータを消しません。',
          en: 'This browser will keep Sakusen’s data even when space runs low.',
        })}
      </Notice>
    );
  }
  async function ask() {
    await askToPersist();
    const declined = {
      ja: 'ブラウザに断られました。インストールすると認められやすくなります。',
      en: 'The browser declined. It is more likely to agree once Sakusen is installed.',
    };
    if (!isPersistent.peek()) toast(declined, { tone: 'warning' });
  }
  const button = (
    <Button icon={ShieldCheck} onClick={ask}>
      {t({ ja: '消さないよう頼む', en: 'Ask it not to' })}
    </Button>
  );
  return (
    <Notice actions={button}>
      {t({
        ja: 'このブラウザは、空きが減ると Sakusen のデータを消すことがあります。',
        en: 'This browser may clear Sakusen’s data when space runs low.',
      })}
    </Notice>
  );
}

/** Plays the matches of `sakusen bench`, so that two copies of Sakusen can be compared. */
export function Signature() {
  const [state, setState] = useState<{ busy?: boolean; signature?: string; problems?: Problem[] }>({});
  function play() {
    setState({ busy: true });
    runJob('bench', null).then(
      ({ signature }) => setState({ signature }),
      (thrown: unknown) => setState({ problems: problemsOf(thrown) }),
    );
  }
  return (
    <div class="row">
      <Button disabled={state.busy} onClick={play}>
        {t({ ja: '確認コードを計算する', en: 'Work out the signature' })}
      </Button>
      <output>
        {state.busy && t({ ja: '試合をしています…', en: 'Playing…' })}
        {state.signature && <code>{state.signature}</code>}
      </output>
      {state.problems && <ProblemList problems={state.problems} />}
    </div>
  );
}
