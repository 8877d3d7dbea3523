import type { Problem } from '../../base/core';

/** Why work stopped when its slot refused a write. */
export const OVERTAKEN: Problem = {
  severity: 'warning',
  path: '',
  message: {
    ja: '別のタブがこのページの内容を保存したので、ここでは止めて、そちらを表示しています。',
    en: 'Another tab has saved work on this page, so this tab has stopped and shows that work.',
  },
};
