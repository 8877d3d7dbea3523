import './inspect.css';
import { Eraser, Undo2 } from 'lucide-preact';
import { useEffect, useId, useState } from 'preact/hooks';
import type { Diagram, Inspection } from '../../../base/core';
import { t, userText } from '../../../base/i18n';
import { href, navigate, type Route } from '../../../base/router';
import { preference } from '../../../base/storage/preference';
import { Button, Notice, ProblemList, Spinner, TextInput } from '../../../base/ui';
import { SideMark } from '../../../base/ui/SideMark';
import { type ModelEntry, models } from '../../../shared/models';
import { Board, type Note } from './Board';
import { glance, percent, signed } from './figures';
import { Lines } from './Lines';
import { Moves } from './Moves';
import { type Position, positionOf } from './position';
import { useInspection } from './useInspection';

/** The model that was last looked into. */
const lastModel = preference<string>('inspected-model', '');

export function InspectPage({ game, route }: { game: string; route: Route }) {
  const offered = models.value.filter((model) => model.game === game);
  const withId = (id?: string) => offered.find((model) => model.id === id);
  const model = withId(route.path[1]) ?? withId(lastModel.value) ?? offered[0];
  useEffect(() => {
    if (model) lastModel.value = model.id;
  }, [model]);
  if (model) return <Bench model={model} offered={offered} position={positionOf(game)} />;
  return (
    <Notice>
      {t({ ja: 'モデルがまだありません。', en: 'There is no model yet. ' })}
      <a href={href('learn', ['train'])}>
        {t({ ja: '学習させて保存しましょう', en: 'Train one and save it' })}
      </a>
    </Notice>
  );
}

function Bench({
  model,
  offered,
  position,
}: {
  model: ModelEntry;
  offered: ModelEntry[];
  position: Position;
}) {
  const diagram = position.diagram.value;
  const { inspection, isStale, problems, retry } = useInspection(model.id, position.text);
  const [pointed, setPointed] = useState<number | null>(null);
  const current = isStale ? null : inspection;
  const line = current?.lines[pointed ?? -1];
  const notes = new Map<string, Note>(
    current?.moves.map((move, index) => {
      const tally = line?.tallies[index];
      return [
        move.cell,
        tally ? { text: percent(tally.weight) } : { text: glance(move), chosen: move.chosen },
      ];
    }),
  );
  return (
    <div class="learn-inspect">
      <div class="card stack learn-setup">
        <Turn position={position} />
        <div class="learn-frame">
          <Board
            diagram={diagram}
            notes={notes}
            line={
              line && { cells: line.cells, label: line.adds === undefined ? undefined : signed(line.adds) }
            }
            onPlay={(cell) => position.play(cell)}
            onUndo={() => position.undo()}
          />
        </div>
        <Typed position={position} />
      </div>
      <div class="card stack" aria-busy={isStale}>
        <ModelPicker model={model} offered={offered} />
        {problems ? (
          <Notice
            tone="error"
            actions={<Button onClick={retry}>{t({ ja: 'もう一度試す', en: 'Try again' })}</Button>}
          >
            <ProblemList problems={problems} />
          </Notice>
        ) : !diagram.mover ? (
          <p class="muted">
            {t({
              ja: '対局は終わっています。手を戻すと、考えが見られます。',
              en: 'The game is over. Undo a move to see its thoughts.',
            })}
          </p>
        ) : inspection ? (
          <Thoughts diagram={diagram} inspection={inspection} pointed={pointed} onPoint={setPointed} />
        ) : (
          <Spinner label={t({ ja: '考えています', en: 'Thinking' })} />
        )}
      </div>
    </div>
  );
}

const TURNS = {
  red: { ja: '赤の番', en: 'Red to move' },
  blue: { ja: '青の番', en: 'Blue to move' },
};
const WINS = { red: { ja: '赤の勝ち', en: 'Red has won' }, blue: { ja: '青の勝ち', en: 'Blue has won' } };

function Turn({ position }: { position: Position }) {
  const { mover, winner } = position.diagram.value;
  const side = mover ?? winner;
  return (
    <div class="row">
      <span class="learn-turn" role="status">
        {side && <SideMark side={side} />}
        {t(mover ? TURNS[mover] : winner ? WINS[winner] : { ja: '引き分け', en: 'Drawn' })}
      </span>
      <Button icon={Undo2} disabled={!position.canUndo} onClick={() => position.undo()}>
        {t({ ja: '戻す', en: 'Undo' })}
      </Button>
      <Button icon={Eraser} disabled={!position.text} onClick={() => position.replace('')}>
        {t({ ja: '空にする', en: 'Clear' })}
      </Button>
    </div>
  );
}

/** The position as text. What is refused stays in the field, to be mended. */
function Typed({ position }: { position: Position }) {
  const id = useId();
  const refused = position.refused.value;
  return (
    <div class="learn-typed">
      <label class="muted" for={id}>
        {t({ ja: '手順または xfen（貼り付けて Enter）', en: 'Moves or xfen (paste, then Enter)' })}
      </label>
      <TextInput
        id={id}
        value={refused?.typed ?? position.text}
        aria-invalid={refused !== null}
        onCommit={(typed) => position.replace(typed)}
      />
      <div role="alert">{refused && <ProblemList problems={refused.problems} />}</div>
    </div>
  );
}

function ModelPicker({ model, offered }: { model: ModelEntry; offered: ModelEntry[] }) {
  const id = useId();
  return (
    <div class="row learn-pick">
      <label for={id}>
        <b>{t({ ja: 'モデル', en: 'Model' })}</b>
      </label>
      <select
        id={id}
        value={model.id}
        onChange={(event) =>
          navigate(href('learn', ['inspect', event.currentTarget.value]), { replace: true })
        }
      >
        {offered.map((each) => (
          <option key={each.id} value={each.id}>
            {userText(each.name)}
          </option>
        ))}
      </select>
      <a class="learn-more" href={href('help', ['learn', 'inspect'])}>
        {t({ ja: '数の意味', en: 'What the numbers mean' })}
      </a>
    </div>
  );
}

type ThoughtsProps = { diagram: Diagram; inspection: Inspection } & Pick<
  Parameters<typeof Lines>[0],
  'pointed' | 'onPoint'
>;

function Thoughts(props: ThoughtsProps) {
  const { lines, total } = props.inspection;
  const about =
    total === undefined
      ? {
          ja: '線がいまの形のときに、その列に打って勝った割合です。この平均がくじの重みになります。',
          en: 'How often each column won when the line looked like this. Their mean is its weight in the lottery.',
        }
      : {
          ja: '手番の側から見た点数です。合計が、いまの局面の評価になります。',
          en: 'Points for the side to move. Their sum is the position’s value.',
        };
  return (
    <>
      <Moves diagram={props.diagram} inspection={props.inspection} />
      {lines.length > 0 && (
        <div>
          <h3>
            {t({ ja: `${lines.length} 本の線の内訳`, en: `What each of the ${lines.length} lines adds` })}
          </h3>
          <p class="muted">
            {t(about)} {t({ ja: '線を指すと盤に出ます。', en: 'Point at a line to see it on the board.' })}
          </p>
          <Lines {...props} />
        </div>
      )}
    </>
  );
}
