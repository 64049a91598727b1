const locale = 'en-US';
const whole = new Intl.NumberFormat(locale, { maximumFractionDigits: 0 });
const threeDigits = new Intl.NumberFormat(locale, { maximumSignificantDigits: 3 });
const short = new Intl.NumberFormat(locale, { notation: 'compact' });

export const count = (value: number) => whole.format(value);
export const compact = (value: number) => short.format(value).replace('K', 'k');
export const perSecond = (value: number) => `${count(value)}/s`;
export const plural = (value: number, one: string, many = `${one}s`) =>
  `${count(value)} ${value === 1 ? one : many}`;

export function time(milliseconds: number | undefined) {
  if (milliseconds === undefined) return '–';
  if (milliseconds < 999.5) return `${count(milliseconds)}\u00a0ms`;
  return `${threeDigits.format(milliseconds / 1000)}\u00a0s`;
}

/** Rounds down, so that 100% means every call. */
export const percent = (share: number) => `${Math.floor(share * 1000 + 1e-9) / 10}%`;
