import type { Medium } from '../model/book.ts';
import type { Assets } from '../model/assets.ts';
import { type Colours, type Palette, propertyOf } from '../model/palette.ts';

/** The palette and the families as custom properties. On the web, colours follow `color-scheme`. */
export function propertiesCss({ light, dark }: Palette, medium: Medium): string {
  const colours = (Object.keys(light) as (keyof Colours)[]).map((name) => {
    const value = medium === 'web' ? `light-dark(${light[name]},${dark[name]})` : light[name];
    return `${propertyOf(name)}:${value}`;
  });
  const families = [
    `--font-body:'Book body',Georgia,serif`,
    `--font-display:'Book display',var(--font-body)`,
  ];
  // Pictures and ornaments are drawn for the light palette, whichever scheme is showing.
  const fixed = [`--picture-paper:${light.paper}`, `--on-initial:${light.onAccent}`];
  return `:root{${[...colours, ...families, ...fixed].join(';')}}`;
}

export function facesCss({ faces }: Assets, medium: Medium): string {
  const used = faces.filter((face) => face.medium === medium);
  return used
    .map(({ role, face, url }) => {
      const hasBold = used.some((other) => other.role === role && other.face === 'bold');
      // Without a bold, the one face answers for every weight, so that none is faked.
      const weight = face.startsWith('bold') ? '600 900' : hasBold ? '100 500' : '100 900';
      const style = /italic/i.test(face) ? 'italic' : 'normal';
      return `@font-face{font-family:'Book ${role}';font-weight:${weight};font-style:${style};font-display:swap;src:url(${url})}`;
    })
    .join('');
}

/** Each ornament, with the properties that make room for it. */
export function ornamentsCss({ ornaments: { border, initial, fleuron } }: Assets): string {
  return [
    border && `:root{--border:url(${border});--border-room:9mm;--plain-border:none}`,
    initial &&
      `:root{--initial:url(${initial});--initial-colour:var(--on-initial);--initial-room:1}`,
    fleuron &&
      `:root{--fleuron:url(${fleuron})}.chapter hr{width:11em;height:1.8em;margin-inline:auto;border:0;background:var(--fleuron) center/contain no-repeat}`,
  ].join('');
}
