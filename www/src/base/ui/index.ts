/** What the first screen needs. Whatever is listed here is fetched with it. */

import './ui.css';

export { Button, type Icon } from './Button';
export { Dialog } from './Dialog';
export { chooseFiles, download } from './files';
export { Menu } from './Menu';
export { Notice } from './Notice';
export { ProblemList, ProblemsDialog } from './Problems';
export { Progress, Spinner } from './Progress';
export { TextInput } from './TextInput';
export { toast } from './toast';
