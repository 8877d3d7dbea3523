import { useId } from 'preact/hooks';

type Props<Value> = {
  label: string;
  options: { value: Value; name: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
};

/** A few choices side by side, of which one press takes one. */
export function Segments<Value>({ label, options, value, onChange }: Props<Value>) {
  const group = useId();
  return (
    <fieldset class="team-segments">
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={option.name}>
          <input
            type="radio"
            name={group}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.name}
        </label>
      ))}
    </fieldset>
  );
}

/** How fast a robot is at its whole job, where the standard one is 1. The rivals' files have the same words. */
export const PACES = [
  { value: 0.5, name: { ja: 'ゆっくり', en: 'Slow' } },
  { value: 0.7, name: { ja: 'ふつう', en: 'Average' } },
  { value: 1, name: { ja: '速い', en: 'Fast' } },
  { value: 1.3, name: { ja: 'とても速い', en: 'Very fast' } },
];
