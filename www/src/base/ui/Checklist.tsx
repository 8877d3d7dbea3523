import './checklist.css';
import type { ComponentChildren } from 'preact';

type Row = { key: string; name: string; checked: boolean; aside?: ComponentChildren };
type Props = {
  sections: { title: string; rows: Row[] }[];
  onChange: (key: string, checked: boolean) => void;
};

/** Names to tick, in sections. An empty section is left out. */
export function Checklist({ sections, onChange }: Props) {
  return (
    <div class="checklist">
      {sections.map(
        ({ title, rows }) =>
          rows.length > 0 && (
            <fieldset key={title}>
              <legend class="muted">{title}</legend>
              {rows.map(({ key, name, checked, aside }) => (
                <div key={key}>
                  <Check label={name} checked={checked} onChange={(on) => onChange(key, on)} />
                  {aside}
                </div>
              ))}
            </fieldset>
          ),
      )}
    </div>
  );
}

export function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (on: boolean) => void;
}) {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <bdi>{label}</bdi>
    </label>
  );
}
