import type { Order } from '../../base/core';
import { t } from '../../base/i18n';

/** The place of the picture that gives `order`, if it has one. */
export function Spot({
  order: { spot, group, label },
  onPress,
}: {
  order: Order;
  onPress: (event: MouseEvent) => void;
}) {
  if (!spot) return null;
  const [left, top, width, height] = spot.map((share) => `${100 * share}%`);
  const title = group ? `${t(group)}: ${t(label)}` : t(label);
  return (
    <button
      type="button"
      tabIndex={-1}
      title={title}
      style={{ left, top, width, height }}
      onClick={onPress}
    />
  );
}
