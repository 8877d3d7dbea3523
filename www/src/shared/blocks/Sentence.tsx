import { small } from '../../base/core';
import { lang } from '../../base/i18n';
import { catalogue } from '../game';
import type { Action } from './draft';

/** An action's sentence, with each argument in an element of its own. */
export function Sentence({ action, classOf }: { action: Action; classOf?: (argument: string) => string }) {
  const { pieces } = small.sentenceOf(catalogue.value.game, action.do, action, lang.value);
  return (
    <>
      {pieces.map((piece, index) =>
        index % 2 === 0 ? (
          piece
        ) : (
          <span key={index} class={classOf?.(piece)}>
            {piece}
          </span>
        ),
      )}
    </>
  );
}
