import { expect, it } from 'vitest';
import { withSetting } from '../../src/book/settings/edit.ts';

// prettier-ignore
it.each([
  ['', 'theme', 'riot', 'theme: riot\n'],
  ['# Mine\n', 'print.trim', 'a4', '# Mine\n\nprint:\n  trim: a4\n'],
  ['# Top\ntheme: plain # for now\n\n# Who\nauthors: [Ann]\n', 'theme', 'riot', '# Top\ntheme: riot # for now\n\n# Who\nauthors: [Ann]\n'],
  ['title: A\nprint:\n', 'print.margins.top', 12, 'title: A\nprint:\n  margins:\n    top: 12\n'],
  ['title: A\n', 'title', 'Issue #3: true', 'title: "Issue #3: true"\n'],
  ['title: A\n', 'title', '1984', 'title: "1984"\n'],
  ['print:\n  contents: "2"\n', 'print.contents', false, 'print:\n  contents: false\n'],
  ['title: 1.10\nid: 007\n', 'theme', 'riot', 'title: 1.10\nid: "007"\ntheme: riot\n'],
  ['title: &t A\nsubtitle: *t\n', 'theme', 'riot', 'title: &t A\nsubtitle: *t\ntheme: riot\n'],
  ['chapters:\n  - a.md # first\n  - b.md\n', 'chapters', ['b.md', 'a.md', 'c.md'], 'chapters:\n  - b.md\n  - a.md # first\n  - c.md\n'],
  ['title: A\n# Paper\nprint:\n  trim: a4\ntheme: riot\n', 'print.trim', undefined, 'title: A\n# Paper\ntheme: riot\n'],
  ['accept:\n  - {rule: a} # one\n  - {rule: b} # two\n', 'accept', [{ rule: 'b' }], 'accept:\n  - {rule: b} # two\n'],
  ['# Mine\ntheme: riot\n', 'theme', undefined, '# Mine\n'],
  ['title: A\n', 'print.trim', undefined, 'title: A\n'],
])('%j with %s as %j', (text, name, value, edited) => {
  expect(withSetting(text, name.split('.'), value)).toBe(edited);
});

it.each(['title: [', 'just words'])('leaves %j alone', (text) => {
  expect(() => withSetting(text, ['theme'], 'riot')).toThrow('not valid YAML');
});
