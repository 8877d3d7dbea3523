import { effect, signal } from '@preact/signals';
import initSmall from '../../generated/sakusen_small.js';
import smallUrl from '../../generated/sakusen_small_bg.wasm?url';
import * as whole from '../../generated/sakusen_web.js';
import wholeUrl from '../../generated/sakusen_web_bg.wasm?url';
import { refusal } from './problems';

export type Core = typeof whole;

/** The whole core, once it can be called on the page. */
export const loadedCore = signal<Core | null>(null);

/** Why the last try to load it failed; null during the next. */
export const coreFailure = signal<Error | null>(null);

export const CORE_MISSING = {
  ja: 'アプリの残りの部分を読み込めませんでした。接続を確かめて、もう一度試してください。',
  en: 'The rest of the app could not be loaded. Check the connection and try again.',
};

/** Makes `small` callable. */
export async function loadSmall(): Promise<void> {
  await initSmall({ module_or_path: await compile(smallUrl) });
}

/** The whole core's code, fetched and compiled once for the page and all its workers. */
export const compiledCore = onceItWorks(() => compile(wholeUrl));

/** The whole core. Throws a problem if it cannot be fetched, and the next call tries again. */
export const loadCore = onceItWorks(async (): Promise<Core> => {
  coreFailure.value = null;
  try {
    if (!loadedCore.peek()) await whole.default({ module_or_path: await compiledCore() });
  } catch (error) {
    coreFailure.value = error instanceof Error ? error : new Error(String(error));
    throw refusal(CORE_MISSING);
  }
  loadedCore.value = whole;
  return whole;
});

/** Starts to load it, for a caller that watches `loadedCore` and `coreFailure`. */
export function requestCore(): void {
  loadCore().catch(() => {});
}

/** Settles once the whole core has come or failed, without asking for it. */
export function coreSettled(): Promise<void> {
  return new Promise((resolve) => {
    effect(() => {
      if (loadedCore.value ?? coreFailure.value) resolve();
    });
  });
}

async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // Streaming needs the right media type, which not every static host sends.
  return response.headers.get('content-type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Shares one result of `work` among all callers, but keeps no failure. */
function onceItWorks<T>(work: () => Promise<T>): () => Promise<T> {
  let shared: Promise<T> | undefined;
  return () => {
    shared ??= work().catch((thrown: unknown) => {
      shared = undefined;
      throw thrown;
    });
    return shared;
  };
}
