import type { Element } from 'hast';
import { s } from 'hastscript';

const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h10',
  search: 'M10.5 4.5a6 6 0 1 0 0 12 6 6 0 0 0 0-12ZM15 15l5 5',
  screen: 'M3 7.5l5-2h8l5 2v12l-5-2H8l-5 2ZM8 5.5v12M16 5.5v12',
  die: 'M12 3l8 4.5v9L12 21l-8-4.5v-9ZM12 8l4.5 7.5h-9ZM12 3v5M20 16.5l-3.5-1M4 16.5l3.5-1',
  moon: 'M19.5 14.5a8 8 0 0 1-10-10 8 8 0 1 0 10 10Z',
  close: 'M6 6l12 12M18 6L6 18',
  options:
    'M4 8h8M16 8h4M4 16h4M12 16h8M14 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4ZM10 14a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z',
  down: 'M7 10l5 5 5-5',
  pin: 'M7 4h10v16l-5-4-5 4Z',
};

export type IconName = keyof typeof PATHS;

export const icon = (name: IconName): Element =>
  s('svg.icon', { viewBox: '0 0 24 24', ariaHidden: 'true' }, s('path', { d: PATHS[name] }));
