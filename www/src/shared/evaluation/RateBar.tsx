import './figures.css';

type Props = { rate: number; interval?: [number, number] | null };

/** A win rate as a bar, with a mark at a half and a whisker over its interval. Its number stands beside it. */
export function RateBar({ rate, interval }: Props) {
  const share = (part: number) => `${part * 100}%`;
  return (
    <span class="rate-bar" aria-hidden>
      <span class="rate-bar-fill" style={{ width: share(rate) }} />
      {interval && (
        <span
          class="rate-bar-whisker"
          style={{ left: share(interval[0]), width: share(interval[1] - interval[0]) }}
        />
      )}
    </span>
  );
}
