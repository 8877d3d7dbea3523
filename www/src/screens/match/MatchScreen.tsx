import './layout.css';
import './panels.css';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../base/i18n';
import type { ScreenProps } from '../../base/router';
import { route as address, href, navigate } from '../../base/router';
import { Button, ProblemList, ProblemsDialog, Spinner } from '../../base/ui';
import { catalogue } from '../../shared/game';
import { forMatch } from '../../shared/handover';
import { library } from '../../shared/library';
import { readMatchLink, tokenIn } from '../../shared/links/link';
import { useLink } from '../../shared/links/useLink';
import { hasRobots } from '../../shared/team/conditions';
import { viewerOf } from '.';
import { Decisions } from './Decisions';
import { Details, turnToReview } from './Details';
import { DrillPage } from './drill/DrillPage';
import { Field } from './Field';
import { Notices } from './Notices';
import { Breakdown, Scoreboard } from './Score';
import { SetupBar } from './SetupBar';
import { Orders, TakeOverNotice } from './TakeOver';
import { Transport } from './Transport';
import type { Obstacle, Viewer } from './viewer';

export function MatchScreen({ route }: ScreenProps) {
  const isDrill = route.path[0] === 'drill' && hasRobots(catalogue.value.game);
  return isDrill ? <DrillPage /> : <Watching route={route} />;
}

function Watching({ route }: Pick<ScreenProps, 'route'>) {
  const viewer = viewerOf(catalogue.value.game);
  const link = useLink(route, {
    read: readMatchLink,
    gameOf: ({ request }) => request.red.game,
    open: ({ request, ms, model, hash }) => viewer.visit(request, ms, { model, hash }),
  });
  useLayoutEffect(() => {
    if (route.query.get('red') !== 'open') return;
    viewer.setup.playOwn({ from: 'open' });
    navigate(href('match'), { replace: true });
  }, [viewer, route]);
  useLayoutEffect(() => {
    takeWhatWasLeft(viewer);
    return viewer.watch();
  }, [viewer]);
  useLayoutEffect(() => viewer.reviewer.watch(), [viewer]);
  useLinkOnlyWhileTrue(viewer);

  const shown = viewer.shown.value;
  const obstacle = viewer.obstacle.value;
  const playing = <Spinner label={t({ ja: '試合を計算しています', en: 'Playing the match' })} />;
  return (
    <div class="match">
      <SetupBar viewer={viewer} />
      <Notices viewer={viewer} />
      {shown ? (
        <div
          class="match-stage"
          data-few-orders={catalogue.value.robot.length === 0}
          style={{ '--aspect': shown.aspect }}
          aria-busy={viewer.busy.value}
        >
          <div class="match-arena card">
            <Field viewer={viewer} />
            <TakeOverNotice viewer={viewer} />
            <Transport viewer={viewer} shown={shown} />
            {viewer.busy.value && playing}
          </div>
          {shown.summary.person?.waiting ? (
            <Orders viewer={viewer} shown={shown} />
          ) : (
            <Decisions viewer={viewer} shown={shown} />
          )}
          <div class="match-score card">
            <Scoreboard viewer={viewer} shown={shown} />
            <Breakdown viewer={viewer} />
          </div>
          <Details viewer={viewer} shown={shown} />
        </div>
      ) : (
        <div class="match-empty">{obstacle ? <NoMatch viewer={viewer} obstacle={obstacle} /> : playing}</div>
      )}
      {link.problems && (
        <ProblemsDialog
          title={t({ ja: 'リンクを開けません', en: 'The link cannot be opened' })}
          problems={link.problems}
          onClose={link.dismiss}
        />
      )}
    </div>
  );
}

function takeWhatWasLeft(viewer: Viewer): void {
  const left = forMatch.take();
  if (!left) return;
  if ('visit' in left && left.toReview) turnToReview();
  if ('visit' in left) viewer.visit(left.visit, left.ms, { us: left.us });
  else viewer.setup.playOwn(left.own);
}

/** A link stays in the address, so that it survives a reload, until the match is no longer the link's. */
function useLinkOnlyWhileTrue({ setup }: Viewer): void {
  const linked = setup.visit.value?.hash !== undefined;
  useLayoutEffect(() => {
    if (!linked) return;
    return setup.visit.subscribe((visit) => {
      if (visit?.hash !== undefined || tokenIn(address.peek()) === null) return;
      navigate(href('match'), { replace: true });
    });
  }, [setup, linked]);
}

const FAULTY = {
  red: {
    ja: '赤の作戦にエラーがあるので、試合ができません',
    en: 'Red’s strategy has errors, so it cannot play',
  },
  blue: {
    ja: '青の作戦にエラーがあるので、試合ができません',
    en: 'Blue’s strategy has errors, so it cannot play',
  },
};

function NoMatch({ viewer, obstacle: { side, problems } }: { viewer: Viewer; obstacle: Obstacle }) {
  const choice = side && viewer.setup.lineup.value[side];
  function mend() {
    if (choice?.from === 'library') library.select(choice.id);
    navigate(href('build'));
  }
  return (
    <div class="card stack" role="alert">
      <h2>
        {t(side ? FAULTY[side] : { ja: '試合ができませんでした', en: 'The match could not be played' })}
      </h2>
      <ProblemList problems={problems} />
      {choice?.from === 'open' || choice?.from === 'library' ? (
        <Button variant="primary" onClick={mend}>
          {t({ ja: '作戦を直す', en: 'Mend the strategy' })}
        </Button>
      ) : (
        <Button onClick={() => viewer.retry()}>{t({ ja: 'もう一度試す', en: 'Try again' })}</Button>
      )}
    </div>
  );
}
