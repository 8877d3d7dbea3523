import { type MatchRequest, problemsOf, type RobotFile, type StrategyFile, small } from '../../base/core';
import { fileOf } from '../../base/core/documents';
import { asOf } from '../../base/core/model';
import { refusal } from '../../base/core/problems';
import type { Text } from '../../base/i18n';
import { href, type Route } from '../../base/router';
import { withoutLayout } from '../blocks/layout';
import { modelLibrary, unshippedModels } from '../models';
import { type Conditions, checkedConditions, driving } from '../team/conditions';
import { pack, type TokenFault, unpack } from './token';

/** A match at one moment. Its hash lets another version tell whether it plays the same match. */
type SharedMatch = { request: MatchRequest; ms: number; hash: string };

/** What a link holds, and the version of the simulation that made it. */
type Received<Contents> = Contents & { model: number };

/** Far deeper than the core accepts, and shallow enough to be handed to it. */
const DEEPEST = 1000;

export const FAULTS: Record<TokenFault, Text> = {
  cut_off: {
    ja: 'リンクが途中で切れています。チャットやメールが長いリンクを切ることがあります。最後までコピーし直すか、ファイルで送ってもらってください。',
    en: 'The link is cut off. Chats and mail sometimes shorten long links. Copy all of it again, or ask for the files.',
  },
  damaged: {
    ja: 'リンクが壊れています。文字が抜けたか、変わったようです。もう一度送ってもらってください。',
    en: 'The link is damaged: characters are missing or changed. Ask for it again.',
  },
  too_large: {
    ja: 'リンクの中身が大きすぎます（上限は 5 MB）。ファイルで送ってもらってください。',
    en: 'The link holds more than the limit of 5 MB. Ask for the files.',
  },
  newer: {
    ja: 'このリンクは新しい版の Sakusen で作られています。新しい版で開いてください。',
    en: 'The link was made by a newer Sakusen. Open it in that version.',
  },
};

/** The token in an address, if it is a link. */
export function tokenIn(route: Route): string | null {
  return route.query.get('link');
}

/** The fragment that opens a strategy in Build, under its sender's `team`. Throws its errors. */
export async function strategyLink(file: StrategyFile, team?: Conditions): Promise<string> {
  const errors = small.checkStrategy(file).filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw { problems: errors };
  return linkTo('build', { strategy: driving(withoutLayout(file), team?.robot), team });
}

/** The fragment that opens a robot in Our team. Throws its problems if it has any. */
export async function robotLink(file: RobotFile): Promise<string> {
  return linkTo('team', { robot: JSON.parse(small.writeFile({ kind: 'robot', file })) });
}

/** The fragment that opens a match at its moment. */
export function matchLink({ request, ms, hash }: SharedMatch): Promise<string> {
  const [red, blue] = [withoutLayout(request.red), withoutLayout(request.blue)];
  return linkTo('match', { ...request, red, blue, ms, hash });
}

/** Throws the link's problems. */
export function readStrategyLink(
  token: string,
): Promise<Received<{ strategy: StrategyFile; team?: Conditions }>> {
  return readLink(token, ({ strategy, team, ...unknown }) => {
    if (strategy === undefined) throw refusal(FAULTS.damaged);
    refuseAny(unknown);
    const document = small.readText(JSON.stringify(strategy));
    const file = fileOf('strategy', document);
    return {
      strategy: file,
      team: team === undefined ? team : checkedConditions({ ...team, game: file.game }),
    };
  });
}

/** Throws the link's problems. */
export function readMatchLink(token: string): Promise<Received<SharedMatch>> {
  return readLink(
    token,
    ({ red, blue, settings, seed, takeover, transcript, ms, hash, ...unknown }, model) => {
      if (typeof ms !== 'number' || typeof hash !== 'string') throw refusal(FAULTS.damaged);
      refuseAny(unknown);
      const warning = modelWarning([red, blue]);
      try {
        const request = small.checkMatch({ red, blue, settings, seed, takeover, transcript });
        return { request: { ...request, settings: asOf(model, request.settings) }, ms, hash };
      } catch (thrown) {
        throw { problems: [...(warning ? refusal(warning).problems : []), ...problemsOf(thrown)] };
      }
    },
  );
}

/** What to say of a link whose strategies need a model that is not here. */
export function modelWarning(strategies: unknown[]): Text | null {
  if (unshippedModels(strategies).every((id) => modelLibrary.find(id))) return null;
  return {
    ja: 'リンクには学習したモデルが入りません。送った人に作戦を書き出してもらい、そのファイルを開いてください。',
    en: 'A link cannot carry a learned model. Ask its sender to export the strategy, and open that file.',
  };
}

/** What to say of a link that another version of the simulation made. */
export function versionWarning(model: number): Text | null {
  const ours = small.version().model;
  if (model === ours) return null;
  return {
    ja: `このリンクは別の版のシミュレーション（版 ${model}、ここは版 ${ours}）で作られました。`,
    en: `This link was made with another version of the simulation (${model}; this is ${ours}).`,
  };
}

export async function linkTo(screen: string, contents: object): Promise<string> {
  return href(screen, [], { link: await pack(JSON.stringify(contents), small.version().model) });
}

/** What `check` makes of a link's contents. Throws its problems. */
export async function readLink<Contents>(
  token: string,
  check: (json: Record<string, unknown>, model: number) => Contents,
) {
  const unpacked = await unpack(token);
  if ('fault' in unpacked) throw refusal(FAULTS[unpacked.fault]);
  try {
    return { ...check(parse(unpacked.text), unpacked.model), model: unpacked.model };
  } catch (thrown) {
    // Lines and columns would point into text that nobody can see.
    const problems = problemsOf(thrown).map(({ severity, path, message }) => ({ severity, path, message }));
    const warning = versionWarning(unpacked.model);
    if (warning) problems.unshift({ severity: 'warning', path: '', message: warning });
    throw { problems };
  }
}

function parse(text: string): Record<string, unknown> {
  try {
    const json = JSON.parse(text);
    if (nestsWithin(json, DEEPEST)) return Object(json);
  } catch {}
  throw refusal(FAULTS.damaged);
}

function nestsWithin(json: unknown, levels: number): boolean {
  if (typeof json !== 'object' || json === null) return true;
  return levels > 0 && Object.values(json).every((inner) => nestsWithin(inner, levels - 1));
}

/** A key from a later version may change the match, so leaving it out would be a misreading. */
export function refuseAny(unknownKeys: object): void {
  if (Object.keys(unknownKeys).length > 0) throw refusal(FAULTS.newer);
}
