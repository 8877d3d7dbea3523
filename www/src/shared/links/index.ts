export { LinkDialog, StrategyLinkDialog } from './LinkDialog';
export { StrategyLinkOpener } from './StrategyLinkOpener';
