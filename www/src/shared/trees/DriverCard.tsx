import { ImageDown, Printer, Timer } from 'lucide-preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Briefing, type Card, type Problem, problemsOf } from '../../base/core';
import { lang, nameOf, t } from '../../base/i18n';
import { sameJson } from '../../base/json';
import { href, navigate, route } from '../../base/router';
import { Button, download, ProblemList, Spinner } from '../../base/ui';
import { library } from '../library';
import { runJob } from '../work/workers';
import { MAP, paintMap, pictureOf } from './cardPicture';
import { wordsOf } from './cardWords';
import { usePrinted } from './printing';

type Props = { briefing: Briefing; about: string };

/** The card of a plan, which is made from its matches against our rivals. */
export function DriverCard({ briefing, about }: Props) {
  const [made, setMade] = useState<Card | Problem[] | null>(null);
  useEffect(() => {
    const left = new AbortController();
    const fail = (thrown: unknown) => left.signal.aborted || setMade(problemsOf(thrown));
    runJob('makeCard', briefing, { signal: left.signal }).then(setMade, fail);
    return () => left.abort();
  }, [briefing]);
  if (!made) return <Spinner label={t({ ja: 'カードを作っています', en: 'Making the card' })} />;
  return Array.isArray(made) ? (
    <ProblemList problems={made} />
  ) : (
    <Made card={made} briefing={briefing} about={about} />
  );
}

function Made({ card, briefing: { strategy }, about }: Props & { card: Card }) {
  const name = nameOf(strategy);
  usePrinted(() => (
    <>
      <header>
        <h2>{name}</h2>
        <p>{about}</p>
      </header>
      <Sheet card={card} />
    </>
  ));
  async function save() {
    const picture = await pictureOf(card, name, about);
    if (picture) download(picture, name, 'png');
  }
  const canDrill =
    route.value.path[0] !== 'drill' && sameJson(strategy.blocks, library.open.value.file.blocks);
  return (
    <>
      <div class="row">
        <Button variant="primary" icon={Printer} onClick={() => print()}>
          {t({ ja: '印刷', en: 'Print' })}
        </Button>
        <Button icon={ImageDown} once onClick={save}>
          {t({ ja: '画像で保存', en: 'Save as a picture' })}
        </Button>
        {canDrill && (
          <Button icon={Timer} onClick={() => navigate(href('match', ['drill']))}>
            {t({ ja: '練習する', en: 'Practise' })}
          </Button>
        )}
      </div>
      <p class="muted">{about}</p>
      <Sheet card={card} />
    </>
  );
}

function Sheet({ card }: { card: Card }) {
  const [words, map] = [wordsOf(card), useRef<HTMLCanvasElement>(null)];
  useLayoutEffect(() => paintMap(map.current, card), [card, lang.value]);
  return (
    <div class="driver-card">
      <canvas
        ref={map}
        {...MAP}
        role="img"
        aria-label={t({ ja: '序盤の道すじ', en: 'The opening’s route' })}
      />
      <div>
        <h3>{words.opening}</h3>
        <ol>
          {words.steps.map(({ text, time }, index) => (
            <li key={index}>
              <b>{text}</b> <span class="muted numeric">{time}</span>
            </li>
          ))}
        </ol>
        <p class="muted">{words.how}</p>
      </div>
      <div>
        {words.lists.map(({ title, rows }) => [
          <h3 key={title}>{title}</h3>,
          <dl key={`${title} rows`}>
            {rows.map(({ when, action, isForWeeds }, index) => (
              <div key={index} data-weeds={isForWeeds}>
                <dt>{when}</dt>
                <dd>{action}</dd>
              </div>
            ))}
          </dl>,
        ])}
        <p>{words.ending}</p>
        <p class="muted">
          <small>{words.coverage}</small>
        </p>
      </div>
    </div>
  );
}
