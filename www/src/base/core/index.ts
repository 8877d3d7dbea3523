/** The Rust core, as two modules. Calls to both are synchronous. */

/** What reading, checking and editing need. It is loaded before anything is drawn. */
export * as small from '../../generated/sakusen_small.js';
export type * from '../../generated/sakusen_web.js';
/** All of it, for workers and for code that is imported once it is here. Other code awaits `loadCore`. */
export * as core from '../../generated/sakusen_web.js';
export { problemsOf } from './problems';
