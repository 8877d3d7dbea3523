import type { ComponentChildren } from 'preact';
import type { Param } from '../../base/core';
import { t } from '../../base/i18n';
import { unitWords, valueWords } from '../../base/ui/params';
import { BlocksView } from '../../shared/blocks/BlocksView';
import { shelfColour } from '../../shared/blocks/colours';
import type { BlockSpec } from '../../shared/blocks/draft';
import { Sentence } from '../../shared/blocks/Sentence';
import { catalogue } from '../../shared/game';
import { blankStrategy } from '../../shared/library';

export function BlockCards() {
  const { shelves, blocks } = catalogue.value;
  return (
    <>
      {shelves.map((shelf) => (
        <section key={shelf.name}>
          <h3>{t(shelf.label)}</h3>
          {blocks
            .filter((block) => block.shelf === shelf.name)
            .map((block) => (
              <BlockCard key={block.name} block={block} />
            ))}
        </section>
      ))}
    </>
  );
}

function BlockCard({ block }: { block: BlockSpec }) {
  const sentence = (
    <span class="help-block" style={{ background: shelfColour(catalogue.value, block.shelf) }}>
      <Sentence action={{ do: block.name }} />
    </span>
  );
  return (
    <Item name={block.name} title={sentence}>
      <dl>
        <dt>{t({ ja: '実行できるとき', en: 'Doable when' })}</dt>
        <dd>{t(block.doable)}</dd>
        <dt>{t({ ja: 'すること', en: 'What it does' })}</dt>
        <dd>{t(block.effect)}</dd>
        {block.args.map((arg) => [
          <dt key={arg.name}>{t(arg.label)}</dt>,
          <dd key={`${arg.name}-range`}>
            {arg.help && <p>{t(arg.help)}</p>}
            <code>{arg.name}</code> <Range param={arg} />
          </dd>,
        ])}
      </dl>
    </Item>
  );
}

export function Combinations() {
  return (
    <>
      {catalogue.value.combinations.map(({ name, help, blocks }) => (
        <div key={name.en} class="help-item help-combination">
          <strong>{t(name)}</strong>
          <p>{t(help)}</p>
          <BlocksView strategy={{ ...blankStrategy(), name, blocks }} />
        </div>
      ))}
    </>
  );
}

export function Quantities() {
  return (
    <>
      {catalogue.value.quantities.map(({ name, label, help, min, max }) => (
        <Item key={name} name={name} title={<strong>{t(label)}</strong>}>
          <p>
            {t(help)} <span class="muted help-range">{span(min, max)}</span>
          </p>
        </Item>
      ))}
    </>
  );
}

export function ParamEntries({ params }: { params: Param[] }) {
  return (
    <>
      {params.map((param) => (
        <Item key={param.name} name={param.name} title={<strong>{t(param.label)}</strong>}>
          {param.help && <p>{t(param.help)}</p>}
          <Range param={param} />
        </Item>
      ))}
    </>
  );
}

/** One entry of the catalogue, which a link can lead to by its name in files. */
function Item({
  name,
  title,
  children,
}: {
  name: string;
  title: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div id={`help-${name}`} class="help-item" tabIndex={-1}>
      <div class="help-item-head">
        {title}
        <code>{name}</code>
      </div>
      {children}
    </div>
  );
}

const span = (min: number, max: number) => t({ ja: `${min}〜${max}`, en: `${min} to ${max}` });

/** The values that a parameter takes, and its default. */
function Range({ param }: { param: Param }) {
  const unit = param.unit ? ` ${t(param.unit)}` : '';
  const standard = `${valueWords(param, param.default)} ${unitWords(param, param.default)}`.trimEnd();
  return (
    <span class="muted">
      {'min' in param && <span class="help-range">{span(param.min, param.max) + unit}</span>}
      {'options' in param &&
        param.options.map(({ name, label }) => (
          <span key={name} class="help-range">
            {t(label)} <code>{name}</code>
          </span>
        ))}
      {param.kind === 'model' && (
        <span class="help-range">{t({ ja: '学習したモデルの ID', en: 'a learned model’s id' })}</span>
      )}
      {param.default !== '' && (
        <span class="help-range">{t({ ja: `標準：${standard}`, en: `Default: ${standard}` })}</span>
      )}
    </span>
  );
}
