import { render } from 'preact';
import { useEffect } from 'preact/hooks';
import type { StrategyFile } from '../../base/core';
import { nameOf, t } from '../../base/i18n';
import { robotName } from '../robots';
import './card.css';
import { bestFit, type Fit } from './fit';
import { HOW_TO_READ, TreeView } from './TreeView';

function Card({ file, rules }: { file: StrategyFile; rules?: string }) {
  return (
    <div class="tree-sheet">
      <header>
        <h2>{nameOf(file)}</h2>
        {file.robot && (
          <p>{t({ ja: `機体: ${robotName(file.robot)}`, en: `Robot: ${robotName(file.robot)}` })}</p>
        )}
        {rules && <p>{t({ ja: `ルール: ${rules}`, en: `Rules: ${rules}` })}</p>}
        <p>{t(HOW_TO_READ)}</p>
      </header>
      <TreeView file={file} />
    </div>
  );
}

/** Puts the card in the document, sized to one page. Returns how to take it out again. */
function layOut(file: StrategyFile, rules?: string): () => void {
  const page = document.body.appendChild(document.createElement('div'));
  page.className = 'tree-card';
  render(<Card file={file} rules={rules} />, page);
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

/** While the component is mounted, the browser prints the driver's card in place of the screen. */
export function usePrintedCard(file: StrategyFile, rules?: string): void {
  useEffect(() => {
    let remove: (() => void) | undefined;
    const after = () => {
      remove?.();
      remove = undefined;
    };
    const before = () => {
      remove ??= layOut(file, rules);
    };
    addEventListener('beforeprint', before);
    addEventListener('afterprint', after);
    return () => {
      removeEventListener('beforeprint', before);
      removeEventListener('afterprint', after);
      after();
    };
  }, [file, rules]);
}
