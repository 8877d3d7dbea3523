import './styles/tokens.css';
import './styles/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { coreSettled, loadSmall, requestCore } from './core/load';
import { lang } from './i18n';
import { connectLibrary } from './library';
import { connectModels } from './models';
import { connectDevice } from './offline/device';
import { keepOffline } from './offline/keeper';
import { App } from './shell/App';
import { Failure } from './shell/Failure';
import { route } from './shell/router';
import { screenAt } from './shell/screens';
import { theme } from './shell/theme';

effect(() => {
  document.documentElement.lang = lang.value;
  document.documentElement.dataset.theme = theme.value;
});

// A file dropped where no screen takes it would replace the app with the file's text.
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
}

async function start(root: HTMLElement): Promise<void> {
  connectDevice();
  try {
    const screen = screenAt(route.value);
    const needed = [loadSmall().then(connectModels), connectLibrary(), screen.early && screen.load()];
    // An early screen has the line to itself, and the app asks for the rest once that is drawn.
    if (!screen.early) requestCore();
    await Promise.all(needed);
    render(<App />, root);
    await coreSettled();
  } catch (error) {
    render(<Failure error={error} />, root);
  }
  await keepOffline();
}

const root = document.getElementById('app');
if (root) void start(root);
