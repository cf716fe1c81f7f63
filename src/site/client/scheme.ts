import { one } from '../../browser/dom.ts';
import { storedValue } from '../../browser/stored-value.ts';

const SCHEMES = ['system', 'light', 'dark'] as const;

// `BEFORE_PAINT` also reads this.
const chosen = storedValue(
  { name: 'scheme', version: 1, parse: (data) => SCHEMES.find((scheme) => scheme === data) },
  'system',
);
const system = matchMedia('(prefers-color-scheme: dark)');
const toggle = one('#rollfold-scheme');

const isDark = () => (chosen.get() === 'system' ? system.matches : chosen.get() === 'dark');

function apply() {
  document.documentElement.dataset.scheme = chosen.get();
  toggle.ariaPressed = `${isDark()}`;
}

toggle.onclick = () => {
  const dark = !isDark();
  const other = dark ? 'dark' : 'light';
  // Choosing what the system has goes back to following it.
  chosen.set(dark === system.matches ? 'system' : other);
  apply();
};
system.onchange = apply;
chosen.watch(apply);
apply();
