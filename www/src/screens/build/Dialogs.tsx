import { LibraryDialog } from '../../shared/library/LibraryDialog';
import { StrategyLinkDialog } from '../../shared/links/LinkDialog';
import { driving } from '../../shared/team/conditions';
import { openConditions } from '../../shared/team/visit';
import { TreeDialog } from '../../shared/trees/TreeDialog';
import { PresetsDialog } from './PresetsDialog';
import type { BuildState } from './state';

export type DialogName = 'presets' | 'library' | 'link' | 'tree';

/** Build's dialogs, which its first paint does not wait for. */
export function Dialogs({
  shown,
  build,
  onClose,
}: {
  shown: DialogName;
  build: BuildState;
  onClose: () => void;
}) {
  switch (shown) {
    case 'presets':
      return <PresetsDialog build={build} onClose={onClose} />;
    case 'library':
      return <LibraryDialog onClose={onClose} />;
    case 'link':
      return <StrategyLinkDialog file={build.file.value} team={openConditions.value} onClose={onClose} />;
    case 'tree':
      return build.firstError.value ? null : (
        <TreeDialog
          file={driving(build.file.value, openConditions.value.robot)}
          conditions={openConditions.value}
          onClose={onClose}
        />
      );
  }
}
