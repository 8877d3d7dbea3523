import { readFileSync } from 'node:fs';
import { announceModels, initSync } from '../generated/sakusen_web.js';

// Importing this file makes the real core callable in a unit test.
initSync({ module: readFileSync(new URL('../generated/sakusen_web_bg.wasm', import.meta.url)) });
announceModels(JSON.parse(readFileSync(new URL('../../../models/index.json', import.meta.url), 'utf8')));
