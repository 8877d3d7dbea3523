import './base/styles/tokens.css';
import './base/styles/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { coreSettled, loadSmall, requestCore } from './base/core/load';
import { lang } from './base/i18n';
import { route } from './base/router';
import { theme } from './base/styles/theme';
import { connectDevice } from './shared/device/device';
import { keepOffline } from './shared/device/keeper';
import { connectLibrary } from './shared/library';
import { connectModels } from './shared/models';
import { App } from './shell/App';
import { Failure } from './shell/Failure';
import { screenAt } from './shell/screens';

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
