// Costs are exact here too: whole numbers, in units of the model's last decimal place.

/**
 * @param {bigint} cost
 * @param {number} decimals
 * @returns {string}
 */
export function formatCost(cost, decimals) {
  if (cost < 0n) return `-${formatCost(-cost, decimals)}`;
  const digits = String(cost).padStart(decimals + 1, "0");
  const point = digits.length - decimals;
  const fraction = digits.slice(point).replace(/0+$/, "");
  return digits.slice(0, point) + (fraction && `.${fraction}`);
}
