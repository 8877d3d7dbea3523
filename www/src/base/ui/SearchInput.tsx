import { Search } from 'lucide-preact';

type Props = { label: string; value: string; onInput: (text: string) => void };

export function SearchInput({ label, value, onInput }: Props) {
  return (
    <span class="search-input">
      <Search size={18} aria-hidden />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </span>
  );
}
