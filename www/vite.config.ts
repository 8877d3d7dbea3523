import { readdirSync, statSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { blocklyWords } from './packaging/blocklyWords.ts';
import { floor } from './packaging/floor.ts';
import { licences } from './packaging/licences.ts';
import { offline } from './packaging/offline.ts';
import { singleFile } from './packaging/singleFile.ts';

const MODELS = new URL('../models/', import.meta.url);
const modelSizes = readdirSync(MODELS).map((file) => [file, statSync(new URL(file, MODELS)).size]);

export default defineConfig(({ mode }) => ({
  plugins: [blocklyWords(), floor(), licences(), mode === 'single-file' ? singleFile() : offline()],
  // Relative addresses let the site be served from any sub-path.
  base: './',
  server: { host: '127.0.0.1', fs: { allow: ['.', '../assets', '../models', '../strategies'] } },
  // The list of models shows a shipped one's size without fetching it.
  define: { MODEL_SIZES: JSON.stringify(Object.fromEntries(modelSizes)) },
  preview: { host: '127.0.0.1' },
  worker: { format: 'iife' },
  // Blockly is one chunk of about 700 kB that cannot be split.
  build: { chunkSizeWarningLimit: 1000 },
  test: { include: ['src/**/*.test.{ts,tsx}'], maxWorkers: '100%' },
}));
