import type { Plugin } from 'vite';

/** The oldest browsers that the app runs in. `docs/guide/installing.md` says what sets each. */
const FLOOR = { safari: '16.4', chrome: '111', firefox: '121' };

const { safari, chrome, firefox } = FLOOR;

/** Between them, these came with exactly those versions. */
const IS_RECENT = `window.WebAssembly && window.CompressionStream && [].toSorted && window.CSS &&
  CSS.supports('selector(:has(a))') && CSS.supports('color', 'color-mix(in srgb, red, red)')`;

const MESSAGE = `<main style="max-width: 36em; margin: 3em auto; padding: 0 1.5em; font: 16px/1.7 sans-serif">
<h1 style="font-size: 1.3em">このブラウザでは Sakusen を使えません</h1>
<p>Safari ${safari}（iOS・iPadOS ${safari}）、Chrome・Edge ${chrome}、Firefox ${firefox} か、それより新しいものが必要です。端末かブラウザを更新するか、別の端末で開いてください。新しい端末でこの画面が出るときは、このサイトをロックダウンモードから外してください。</p>
<h1 lang="en" style="margin-top: 1.5em; font-size: 1.3em">Sakusen cannot run in this browser</h1>
<p lang="en">It needs Safari ${safari} (iOS or iPadOS ${safari}), Chrome or Edge ${chrome}, Firefox ${firefox}, or a later one. Update the device or the browser, or use another device. If the device is up to date, exclude this site from Lockdown Mode.</p>
<p style="margin-top: 1.5em"><a href="?anyway">それでも開く（バックアップを取るため） / Open anyway, to make a backup</a></p>
</main>`;

/** In ES5, and outside the bundle, so that any browser can parse it. The app starts only in `#app`. */
const GATE = `if (!(${IS_RECENT}) && location.search !== '?anyway') {
  document.getElementById('app').outerHTML = ${JSON.stringify(MESSAGE)};
}`;

/** Compiles scripts and styles for the oldest browsers, and shows older ones a message. */
export function floor(): Plugin {
  return {
    name: 'sakusen-floor',
    config: () => ({
      build: { target: [`safari${safari}`, `ios${safari}`, `chrome${chrome}`, `firefox${firefox}`] },
    }),
    transformIndexHtml: () => [{ tag: 'script', children: GATE, injectTo: 'body' }],
  };
}
