/** The Rust core. It is loaded before the first screen is drawn, so calls are synchronous. */

export type * from '../generated/sakusen_web.js';
export * as core from '../generated/sakusen_web.js';
export { problemsOf } from './problems';
