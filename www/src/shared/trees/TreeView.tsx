import { ArrowDown } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { type StrategyFile, small, type TreeNode } from '../../base/core';
import { t } from '../../base/i18n';
import { shelfColour } from '../blocks/colours';
import { catalogue } from '../game';
import { breadth } from './fit';
import './tree.css';
import './fork.css';

type Question = Extract<TreeNode, { kind: 'question' }>;

const ANSWERS = { yes: { ja: 'はい', en: 'Yes' }, no: { ja: 'いいえ', en: 'No' } };

/** A strategy that has no errors, as yes/no branches. */
export function TreeView({ file }: { file: StrategyFile }) {
  const { first, branches, fallback } = useMemo(() => small.treeOf(file), [file]);
  const parts = [
    {
      title: branches.length > 0 ? { ja: 'まず', en: 'First' } : { ja: '上から順に', en: 'In this order' },
      nodes: first,
    },
    {
      title: first.length > 0 ? { ja: '次に', en: 'Then' } : { ja: 'まず', en: 'First' },
      nodes: branches,
    },
    { title: { ja: '何もできないとき', en: 'When nothing else is doable' }, nodes: fallback },
  ].filter(({ nodes }) => nodes.length > 0);
  if (parts.length === 0) return <p class="muted">{t({ ja: 'ブロックはありません。', en: 'No blocks.' })}</p>;
  return (
    <div class="tree">
      {parts.map(({ title, nodes }) => (
        <div key={title.en} class="tree-part">
          <p class="tree-title">{t(title)}</p>
          <Nodes nodes={nodes} />
        </div>
      ))}
    </div>
  );
}

export const HOW_TO_READ = {
  ja: '上から順に見て、最初に「できる」行動を 1 つします。答えの先にできることがなければ下へ進み、行動が終わったらまた上から見ます。',
  en: 'Read from the top and do the first action that is doable. If an answer offers nothing doable, go on below. After each action, start from the top again.',
};

function Nodes({ nodes }: { nodes: TreeNode[] }) {
  return (
    <ol class="tree-list">
      {nodes.map((node, index) => (
        <Node key={index} node={node} />
      ))}
    </ol>
  );
}

function Node({ node }: { node: TreeNode }) {
  if (node.kind === 'question') return <Branch question={node} />;
  if (node.kind === 'action') {
    return (
      <li class="tree-action" style={{ '--shelf': shelfColour(catalogue.value, node.shelf) }}>
        {t(node.words)}
      </li>
    );
  }
  return (
    <li class="tree-combination">
      <p class="tree-name">
        {t(node.name)}
        {node.adjusted && <small>{t({ ja: '数を変更', en: 'other numbers' })}</small>}
      </p>
      <Nodes nodes={node.nodes} />
    </li>
  );
}

function Branch({ question }: { question: Question }) {
  const [yes, no] = [breadth(question.yes), breadth(question.no)];
  return (
    <li class="tree-branch">
      <div
        class="tree-fork"
        data-abreast={yes > 0 && no > 0 ? '' : undefined}
        style={{ '--yes': `${yes}fr`, '--no': `${no}fr` }}
      >
        <div class="tree-asking">
          <p class="tree-question">{t(question.words)}</p>
        </div>
        {(['yes', 'no'] as const).map((answer) => (
          <div key={answer} class="tree-arm" data-answer={answer}>
            <span class="tree-answer">{t(ANSWERS[answer])}</span>
            {question[answer].length > 0 ? (
              <Nodes nodes={question[answer]} />
            ) : (
              <span class="tree-onward">
                {t({ ja: '下へ進む', en: 'go on below' })}
                <ArrowDown size="1.1em" aria-hidden />
              </span>
            )}
          </div>
        ))}
      </div>
    </li>
  );
}
