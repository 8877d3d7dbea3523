import { type ComponentChildren, render } from 'preact';
import { useEffect } from 'preact/hooks';
import './printing.css';
import { bestFit, type Fit } from './fit';

/** Puts `content` in the document, sized to one page. Returns how to take it out again. */
function layOut(content: ComponentChildren): () => void {
  const page = document.body.appendChild(document.createElement('div'));
  page.className = 'tree-card';
  render(<div class="tree-sheet">{content}</div>, page);
  const set = ({ columns, scale }: Fit) => {
    page.style.setProperty('--columns', String(columns));
    page.style.setProperty('--scale', String(scale));
  };
  const sheet = page.firstElementChild as HTMLElement;
  set(
    bestFit((fit) => {
      set(fit);
      return (
        sheet.offsetHeight * fit.scale <= page.clientHeight && sheet.scrollWidth <= sheet.offsetWidth + 1
      );
    }),
  );
  return () => {
    render(null, page);
    page.remove();
  };
}

/** While the component is mounted, the browser prints `content` on one page in place of the screen. */
export function usePrinted(content: () => ComponentChildren): void {
  useEffect(() => {
    let remove: (() => void) | undefined;
    const after = () => {
      remove?.();
      remove = undefined;
    };
    const before = () => {
      remove ??= layOut(content());
    };
    addEventListener('beforeprint', before);
    addEventListener('afterprint', after);
    return () => {
      removeEventListener('beforeprint', before);
      removeEventListener('afterprint', after);
      after();
    };
  });
}
