import './styles/tokens.css';
import './styles/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { loadCore } from './core/load';
import { lang } from './i18n';
import { connectLibrary } from './library';
import { connectModels } from './models';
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
  try {
    await Promise.all([loadCore().then(connectModels), connectLibrary(), screenAt(route.value).load()]);
    render(<App />, root);
  } catch (error) {
    render(<Failure error={error} />, root);
  }
}

const root = document.getElementById('app');
if (root) void start(root);
