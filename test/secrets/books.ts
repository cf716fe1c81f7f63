// Random books in which each word is marked: `open…` if players must have it, `shut…` if they must not.
import * as fc from 'fast-check';
import { BLOCKS } from '../../src/blocks/index.ts';

const indent = (text, margin) => text.replace(/^/gm, margin);
const rows = (head, ...body) =>
  [head, head.map(() => '-'), ...body].map((row) => `| ${row.join(' | ')} |`).join('\n');

/** Text that shows every word it is given. `w()` gives words, some of which may be hidden. */
const PIECES = [
  (w) => `${w()} and **${w()}**.`,
  (w) => `## ${w()}\n\n${w()}`,
  (w) => `1. ${w()}\n2. ${w()}\n   - ${w()}`,
  (w) => `> ${w()}`,
  (w, { id }) => `${w()}[^${id}]\n\n[^${id}]: ${w()}`,
  (w) => rows(['d2', w()], ['1', w()], ['2', w()]),
  (w, { shut }) => rows(['d3', 'Name'], ['1', w()], ['2', `:secret[${shut()}]`], ['3', w()]),
  (w, { shut }) =>
    rows(
      ['d2', 'Name', `:secret[${shut()}]`, 'Home'],
      ['1', w(), shut(), w()],
      ['2', w(), shut(), w()],
    ),
  (w, { shut }) =>
    `| Tales |||\n${rows(['d2', 'Tale', ':secret[Truth]'], ['1', w(), shut()])}\n| 2 | ^| ${shut()} |`,
  (w, { shut }) => `Roll a d3.\n\n1. ${w()}\n2. :secret[${shut()}]\n3. ${w()}`,
  (w, { shut }) => `Roll a d3.\n\n1. ${w()}\n\n:::secret\n2. ${shut()}\n:::\n\n3. ${w()}`,
  (_, { shut, plain }) =>
    `:::point-map\n${rows(['From', 'To', 'Way'], [plain(), plain(), ''], [plain(), `:secret[${shut()}]`, shut()])}\n:::`,
  (_, { shut, plain, id }) =>
    `:::dungeon\n\`\`\`\n.A.S.B.\n\`\`\`\n- A: ${plain()}\n- B: ${shut()}[^${id}]\n:::\n\n[^${id}]: ${shut()}`,
  (w, { shut, room }) =>
    `:::dungeon\n\`\`\`\n.${room}1.S.${room}2.\n\`\`\`\n:::\n\n## ${room}2. ${shut()}\n\n${shut()}\n\n## ${room}1. Porch\n\n${w()}`,
  (w) => `<table><tr><td>\n\n${w()}\n\n</td></tr></table>`,
  (w) => `!!! note\n    ${w()}`,
  (w) => `> [!tip]\n> ${w()}`,
  (w) => `\`\`\`ad-note\n${w()}\n\`\`\``,
  (w) => `::: {.box}\n${w()}\n:::`,
  (w) => `{% hint style="info" %}\n${w()}\n{% endhint %}`,
  (w) => `Term\n: ${w()}`,
  (w, { brew }) => (brew ? `{{note\n##### Note\n${w()}\n}}` : w()),
  (w, { brew }) => (brew ? `{{monster,frame\n## Eel\n${w()}\n}}` : w()),
  (_, { plain, picture }) => `![${plain()}](${picture()})`,
  (w, { shut, plain, drawing }) =>
    `:::map{src=${drawing()} alt=Plan}\n- ${plain()} 20 20\n- :secret[${shut()} 60 60]\n:::`,
];

/** Every block, as the editor inserts it, with marked words for those that are there to be typed over. */
const SAMPLES = [...BLOCKS.values()]
  .filter(({ name, picture }) => !/^(Art|Credits|Edition|Secret)$/.test(name) && picture !== 'src')
  .map(
    ({ guide, redraws }) =>
      (w, { plain }) =>
        guide.sample
          .map((line) =>
            line.replace(/\$\{([^}]*)\}/g, (whole, words) =>
              whole === line && !redraws
                ? w()
                : /^:+[\w-]+\[$/.test(line.split(whole)[0]) && /^[A-Z]/.test(words)
                  ? plain()
                  : words,
            ),
          )
          .join('\n'),
  );

const IN_A_LINE = [
  (x) => `:secret[${x}]`,
  (x) => `:secret[*${x}* and ${x}]`,
  (x) => `<span hidden>${x}</span>`,
  (x) => `<span style="display:none">${x}</span>`,
  (x) => `<span class="secret">${x}</span>`,
  (x) => `[${x}]{.secret}`,
  (x) => `:field[${x}]{.secret}`,
  (x) => `<span class="mine">${x}</span>`,
  (x, brew) => (brew ? `{{mine ${x}}}` : `[${x}]{.mine}`),
  (x) => `<!-- ${x} -->`,
  (x) => `%%${x}%%`,
  (x) => `{% comment %}${x}{% endcomment %}`,
  (x, brew) => (brew ? `{{display:none ${x}}}` : `:secret[${x}]`),
  (x) => `:edition[${x}]{id=referee}`,
];

const ROUND_A_PASSAGE = [
  (x) => `:::secret\n${x}\n:::`,
  (x) => `:::secret\n\n${x}\n\n:::`,
  (x) => `::: {.content-hidden}\n${x}\n:::`,
  (x) => `:::edition{id=referee}\n${x}\n:::`,
  (x) => `<section class="secret">\n\n${x}\n\n</section>`,
  (x, brew) => (brew ? `{{mine\n${x}\n}}` : `::: {.mine}\n${x}\n:::`),
  (x) => `::::aside{kind=mine}\n${x}\n::::`,
  (x) => `<div hidden>\n\n${x}\n\n</div>`,
  (x) => `!!! secret\n${indent(x, '    ')}`,
  (x) => `> [!secret]\n${indent(x, '> ')}`,
  (x) => `\`\`\`\`ad-secret\n${x}\n\`\`\`\``,
  (x) => `%%\n${x}\n%%`,
  (x) => `<!--\n${x}\n-->`,
  (x, brew) => (brew ? `{{visibility:hidden\n${x}\n}}` : `\\iffalse\n${x}\n\\fi`),
];

const FLAGS = [
  'secret: true',
  'secrets: yes',
  'publish: false',
  'draft: true',
  'draft: true\ntitle: A: b',
  'editions: [referee]',
];

/** Each mistypes the first mark that it finds. */
const SLIPS = [
  [/:secret\[/, 'secret['],
  [/:secret\[/, ';secret['],
  [/:secret\[/, ':secert['],
  [/:secret\[/, ':hidden['],
  [/:secret\[/, ':secret ['],
  [/(:secret\[\w+)\]/, '$1'],
  [/(:secret\[)(\w+\])/, '$1a] $2'],
  [/^:::secret/m, '::secret'],
  [/^:::secret/m, ':::secrets'],
  [/^:::secret\n/m, '    :::secret\n'],
  [/^:::secret\n/m, ':::secret\n::aside[Note]\nWords\n:::\n'],
  [/^:::secret\n/m, '1. Room\n   :::secret\n   Words\n\n'],
  [/^(:::secret\n[^]*?)\n:::$/m, '$1'],
  [/(<span hidden>\w+)<\/span>/, '$1'],
  [/<\/section>/, ''],
  [/(%%\w+)%%/, '$1'],
  [/(<!-- \w+) -->/, '$1'],
  [/^!!! secret\n {4}/m, '!!! secret\n'],
  [/^(---\n[^]*?\n)---\n/, '$1'],
];

const svg = (inner) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30">${inner}</svg>`;

/** `pick(list)` makes each choice. */
function write(pick, { slips, size }) {
  const files = {
    'book.yaml': 'title: Fen\nstyle: own.css',
    'own.css': '.mine, .aside[data-kind="mine"] { display: none }',
    'editions/open/edition.yaml': '',
    'editions/referee/edition.yaml': '',
  };
  const marked = { open: [], shut: [] };
  const pictures = { open: 0, shut: 0 };
  let count = 0;
  // Letters alone, so that no word is read as a key or a die.
  const word = (kind) => {
    const letters = String(1000 + count++).replace(/\d/g, (digit) => 'bcfgkmpvwz'[digit]);
    return marked[kind][marked[kind].push(kind + letters) - 1];
  };
  const shut = () => word('shut');

  function passage(kind, brew) {
    const plain = () => word(kind);
    const w = () =>
      kind === 'open' && pick([true, false])
        ? `${plain()} ${pick(IN_A_LINE)(shut(), brew)}`
        : plain();
    const file = (content) => ((files[`${count}.svg`] = svg(content)), `${count++}.svg`);
    const picture = () => (
      pictures[kind]++,
      file(`<rect width="${count + 1}" height="9" fill="#${100 + count}"/>`)
    );
    const drawing = () =>
      file(`<text y="9">${plain()}</text><g display="none"><text>${shut()}</text></g>`);
    return pick([...PIECES, ...SAMPLES])(w, {
      shut,
      plain,
      picture,
      drawing,
      brew,
      id: `n${count}`,
      room: 10 + count,
    });
  }

  for (let number = 0; number < 3; number++) {
    const brew = pick([true, false]);
    const flag = number > 0 && pick([true, false]) && pick(FLAGS);
    const kind = flag ? 'shut' : 'open';
    const parts = Array.from({ length: size }, () =>
      pick([true, false, false])
        ? pick(ROUND_A_PASSAGE)(passage('shut', brew), brew)
        : passage(kind, brew),
    );
    // A line between passages keeps one from running on into the next.
    const text = [`# ${word(kind)}`, ...(brew ? ['**HP** :: 4'] : []), ...parts].join(
      '\n\nThen.\n\n',
    );
    files[`${number}.md`] = `${flag ? `---\n${flag}\n---\n` : ''}${text}\n`;
    if (flag && !flag.startsWith('draft') && pick([true, false]))
      files[`${number}/under.md`] = shut();
  }

  const possible = Object.keys(files).flatMap((name) =>
    SLIPS.filter(([mark]) => mark.test(files[name])).map((slip) => [name, slip]),
  );
  const [name, slip] = slips && possible.length > 0 ? pick(possible) : [];
  if (name) files[name] = files[name].replace(...slip);
  return { files, ...marked, pictures, slipped: name };
}

export const books = (options) =>
  fc
    .gen()
    .map((choose) =>
      write((list) => list[choose(() => fc.noBias(fc.nat(list.length - 1)))], options),
    );
