import { Undo2 } from 'lucide-preact';
import { useId } from 'preact/hooks';
import type { Param } from '../core';
import { t } from '../i18n';
import { Button } from './Button';
import { NumberInput } from './NumberInput';
import { applying, isDefault, type ParamValue, paramValue, unitWords, withParam } from './params';

type Props<T> = { params: Param[]; values: T; onChange: (values: T) => void };

/** A form made from a catalogue's parameters. `values` is a rules file, a robot file or the like. */
export function ParamForm<T extends object>({ params, values, onChange }: Props<T>) {
  return (
    <div class="params">
      {applying(params, values).map((param) => (
        <Row
          key={param.name}
          param={param}
          value={paramValue(values, param)}
          onChange={(value) => onChange(withParam(values, param.name, value))}
        />
      ))}
    </div>
  );
}

type RowProps = { param: Param; value: ParamValue; onChange: (value: ParamValue) => void };

function Row(props: RowProps) {
  const { param, value, onChange } = props;
  const id = useId();
  return (
    <div class="param">
      <div class="param-words">
        <label id={`${id}-label`} for={id}>
          {t(param.label)}
        </label>
        {param.help && <p class="muted">{t(param.help)}</p>}
      </div>
      <div class="param-control">
        {!isDefault(param, value) && (
          <Button variant="quiet" icon={Undo2} iconOnly onClick={() => onChange(param.default)}>
            {t({ ja: '標準に戻す', en: 'Back to the default' })}
          </Button>
        )}
        <Control {...props} id={id} />
      </div>
    </div>
  );
}

function Control({ param, value, onChange, id }: RowProps & { id: string }) {
  switch (param.kind) {
    case 'integer':
    case 'number':
      return (
        <NumberInput
          id={id}
          value={Number(value)}
          min={param.min}
          max={param.max}
          integer={param.kind === 'integer'}
          unit={unitWords(param, Number(value))}
          onCommit={onChange}
        />
      );
    case 'model':
    case 'choice':
      return (
        <select id={id} value={String(value)} onChange={(event) => onChange(event.currentTarget.value)}>
          {param.options.map(({ name, label }) => (
            <option key={name} value={name}>
              {t(label)}
            </option>
          ))}
        </select>
      );
    case 'flag':
      return (
        <input
          id={id}
          type="checkbox"
          checked={value === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      );
    case 'set': {
      const chosen = Array.isArray(value) ? value : [];
      const toggled = (name: string) =>
        param.options.map((option) => option.name).filter((it) => chosen.includes(it) !== (it === name));
      return (
        <fieldset id={id} class="row" aria-labelledby={`${id}-label`}>
          {param.options.map(({ name, label }) => (
            <label key={name}>
              <input
                type="checkbox"
                checked={chosen.includes(name)}
                onChange={() => onChange(toggled(name))}
              />
              {t(label)}
            </label>
          ))}
        </fieldset>
      );
    }
  }
}
