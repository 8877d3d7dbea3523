export { changesIn } from './changes';
export { ownSettings, rememberSettings } from './remembered';
export { SettingsButton, UnreadableSettingsNotice } from './SettingsButton';
