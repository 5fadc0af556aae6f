/** Commas that mark thousands. Any other comma is a decimal point. */
const GROUPED = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/** Takes "13.5", "13,5" and "13,500". Null for nothing at all, and NaN for anything else. */
export function parseNumber(typed: string): number | null {
  const text = typed.replace(/\s/g, '').replace('−', '-');
  if (!text) return null;
  const plain = GROUPED.test(text) ? text.replaceAll(',', '') : text.replace(',', '.');
  // Adding 0 turns -0 into 0.
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) + 0 : NaN;
}
