import type { Element } from 'hast';
import { iconName, iconNames } from '../blocks/icons/glyph.ts';
import { MOST_FIGURES } from '../blocks/icons/illustration.ts';
import { searchIcons } from '../blocks/icons/search.ts';
import { BLOCKS } from '../blocks/index.ts';
import { lineOfKey } from '../markdown/parse/front-matter.ts';
import { type Details, nearest } from '../markdown/report.ts';
import type { Host } from '../model/host.ts';
import { eachElement } from '../model/walk.ts';
import { defineRule } from './rule.ts';

/** The icons that a block names. */
export const iconsIn = ({ tagName, properties }: Element): string[] =>
  tagName === 'Icon'
    ? [iconName(String(properties.name ?? ''))]
    : BLOCKS.get(tagName)?.props.icon
      ? iconNames(properties.icon)
      : [];

/** What to say of each name that the set lacks. */
export const unknownIcons = (names: string[], { icons }: Host): [string, Details][] =>
  names
    .filter((name) => icons.body(name) === undefined)
    .map((name) => {
      const all = icons.names();
      const near = name
        ? [...new Set([nearest(name, all) ?? [], searchIcons(name, all)].flat())].slice(0, 4)
        : [];
      const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
        near.map((each) => `\`${each}\``),
      );
      const advice = list ? `Did you mean ${list}?` : 'Search for one with `rollfold icons WORD`.';
      return [`There is no icon \`${name}\`. ${advice}`, { subject: name, instead: near[0] }];
    });

export const iconNameRule = defineRule({
  id: 'icon-name',
  severity: 'warning',
  summary: 'An icon that the set lacks, or over three in one picture.',
  check({ pages, host }, report) {
    for (const { tree, file } of pages) {
      const ornaments = iconNames(file.data.matter?.icon).filter((name) => name !== 'none');
      // Other tools keep emoji and their own icons under this key.
      const own = ornaments.filter((name) => /^[a-z\d-]+$/.test(name));
      for (const fault of unknownIcons(own, host)) report(file, lineOfKey(file, 'icon'), ...fault);
      eachElement(tree, (node) => {
        const names = iconsIn(node);
        for (const fault of unknownIcons(names, host)) report(file, node, ...fault);
        if (names.length > MOST_FIGURES) {
          report(
            file,
            node,
            `A picture holds ${MOST_FIGURES} icons at most, so \`${names[MOST_FIGURES]}\` is left out. Give it a picture of its own.`,
            { subject: names[MOST_FIGURES] },
          );
        }
      });
    }
  },
});
