import { readFileSync } from 'node:fs';
import { core, small } from '../base/core';
import { loadedCore } from '../base/core/load';

const read = (path: string) => readFileSync(new URL(path, import.meta.url));

// Importing this file makes the real core callable in a unit test.
small.initSync({ module: read('../generated/sakusen_small_bg.wasm') });
core.initSync({ module: read('../generated/sakusen_web_bg.wasm') });
for (const module of [small, core])
  module.announceModels(JSON.parse(String(read('../../../models/index.json'))));
loadedCore.value = core;
