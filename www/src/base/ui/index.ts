import './ui.css';

export { Button, type Icon } from './Button';
export { Confirm } from './Confirm';
export { Dialog } from './Dialog';
export { chooseFiles, download, safeFileName } from './files';
export { Menu, type MenuItem } from './Menu';
export { Notice } from './Notice';
export { NumberInput } from './NumberInput';
export { PageTabs } from './PageTabs';
export { ParamForm } from './ParamForm';
export { Plot } from './Plot';
export { ProblemList, ProblemsDialog } from './Problems';
export { Progress, Spinner } from './Progress';
export { SearchInput } from './SearchInput';
export { SideMark } from './SideMark';
export { TextInput } from './TextInput';
export { toast } from './toast';
