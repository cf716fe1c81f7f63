import type { PhrasingContent } from 'mdast';
import {
  type BlockSyntax,
  type DialectIf,
  isBlank,
  type Reader,
  runOf,
  type SpanSyntax,
  withoutCode,
} from '../reader/dialect.ts';
import { joinText, paragraph, tag, text } from '../reader/nodes.ts';
import { notCarried } from '../reader/not-carried.ts';

// prettier-ignore
export const symbols = new Map(Object.entries({
  times: '×', cdot: '·', div: '÷', pm: '±', mp: '∓', ast: '∗', star: '⋆', bullet: '•', circ: '°', degree: '°',
  le: '≤', leq: '≤', ge: '≥', geq: '≥', lt: '<', gt: '>', ne: '≠', neq: '≠', approx: '≈', sim: '~', infty: '∞',
  to: '→', rightarrow: '→', leftarrow: '←', leftrightarrow: '↔', Rightarrow: '⇒', uparrow: '↑', downarrow: '↓',
  lfloor: '⌊', rfloor: '⌋', lceil: '⌈', rceil: '⌉', dots: '…', ldots: '…', cdots: '…', dagger: '†', ddagger: '‡',
  square: '□', Box: '□', checkmark: '✓', spadesuit: '♠', heartsuit: '♥', diamondsuit: '♦', clubsuit: '♣',
  alpha: 'α', beta: 'β', gamma: 'γ', delta: 'δ', Delta: 'Δ', lambda: 'λ', mu: 'μ', pi: 'π', sigma: 'σ', Sigma: 'Σ',
  omega: 'ω', Omega: 'Ω', min: 'min', max: 'max', left: '', right: '', quad: ' ', qquad: ' ',
}));

const fractions = new Map(Object.entries({ '1/2': '½', '1/4': '¼', '3/4': '¾' }));

/** Sets a sum as text. Anything that needs a real typesetter gives `undefined`. */
function setMaths(tex: string): PhrasingContent[] | undefined {
  const tokens = tex.match(/\\[a-z]+|\\.|[^]/giu) ?? [];
  const unknown: string[] = [];
  const words = (nodes: PhrasingContent[]) =>
    nodes
      .map((node) => (node.type === 'text' ? node.value : String(unknown.push('nested'))))
      .join('');
  const operand = () =>
    words(next())
      .trim()
      .replace(/^.*[^\p{L}\p{N}.].*$/u, '($&)');

  const next = (): PhrasingContent[] => {
    const token = tokens.shift() ?? '';
    if (token === '{') {
      const group: PhrasingContent[] = [];
      while (tokens.length > 0 && tokens[0] !== '}') group.push(...next());
      tokens.shift();
      return joinText(group);
    }
    if (token === '^' && tokens[0] === '\\circ') return next();
    if (token === '^' || token === '_') return [tag(token === '^' ? 'sup' : 'sub', next())];
    if (!token.startsWith('\\')) return [text(token === '~' ? '\u00a0' : token)];
    const name = token.slice(1);
    if (/^(text(rm|bf|it)?|math(rm|bf|it)|mbox|operatorname)$/.test(name)) return next();
    if (name === 'sqrt') return [text(`√${operand()}`)];
    if (/^([dts]|nice)?frac$/.test(name)) {
      const fraction = `${operand()}/${operand()}`;
      return [text(fractions.get(fraction) ?? fraction)];
    }
    const symbol = /^[,;:! ]$/.test(name)
      ? ' '
      : /^[%$#&{}_]$/.test(name)
        ? name
        : symbols.get(name);
    if (symbol === undefined) unknown.push(name);
    return [text(symbol ?? '')];
  };

  const nodes: PhrasingContent[] = [];
  while (tokens.length > 0) nodes.push(...next());
  return unknown.length > 0 ? undefined : joinText(nodes);
}

function read(written: string, { file, line }: Reader): PhrasingContent[] {
  const set = setMaths(written.replace(/^(\$+|\\[([])|(\$+|\\[)\]])$/g, '').trim());
  if (set) return set;
  const reason =
    'Only simple sums are set as maths, so this is shown as typed. Write it with plain signs such as × and ½, or use a picture.';
  notCarried(file, line, reason);
  return [text(written)];
}

const term = String.raw`\(*(?:\d*[dDW]\d+|\d+(?:\.\d+)?[a-zA-Z]?|[a-zA-Z])\)*`;
const sum = String.raw`[-+<>]?${term}(?: ?[-+*/=<>^_] ?${term}){0,20}|[-+=<>]`;
const withTex = String.raw`(?=[^$\n]{0,400}(?:\\[a-zA-Z]{2}|[\^_]\{|\^\w))[^\s$](?:[^$\n]{0,400}[^\s$\\])?`;

/**
 * Pandoc's rule keeps `$5 and $10` as prices: no space inside the signs, and no digit after them.
 * Ours also wants a sum or a TeX command between them.
 */
export const inlineMaths: SpanSyntax = {
  starts: '$',
  pattern: new RegExp(
    String.raw`(?<!\$)(?:\$\\[a-zA-Z]+\$|\$\$ ?(?:${withTex}|${sum}) ?\$\$|(?<![\w])\$(?:${withTex}|${sum})\$(?![\d$])|\$[\^_](?:\w|\{[^$\n]{1,40}\}|\\circ)\$)`,
    'y',
  ),
  read: ([written], reader) => read(written, reader),
};

const display = (opener: string, closer: string, holds = /\S/): BlockSyntax => ({
  interrupts: 'paragraph',
  measure(line) {
    if (line(0)?.trim() !== opener || !holds.test(line(1) ?? '')) return 0;
    const last = runOf(line, 1, (each) => !isBlank(each) && each.trim() !== closer);
    return last > 1 && !isBlank(line(last)) ? last + 1 : 0;
  },
  read: (lines, reader) => [paragraph(...read(lines.join(' ').trim(), reader))],
});

export const displayMaths = [display('$$', '$$'), display('\\[', '\\]', /[\\=^_]/)];

/** Up to the closing bracket, with a command, a power or a subscript on the way. */
const texBefore = (closer: string) => {
  const inside = String.raw`(?:(?!\\${closer})[^\n]){0,400}`;
  return String.raw`(?=${inside}(?:(?<!\\)\\[a-zA-Z]{2}|(?<=[\w)}])(?:\^[\w{\\]|_\{)))${inside}\\${closer}`;
};
const bracketedTex = String.raw`\\\(${texBefore('\\)')}|\\\[${texBefore('\\]')}`;
const bracketedSum = String.raw`\\\( ?(?:${sum}) ?\\\)`;

/**
 * MathJax's `\(x\)`. Some exporters put a backslash before every bracket, so a plain sum counts only
 * in a file where each such pair is a formula, and one of them has TeX or an unknown.
 */
export const bracketMaths: DialectIf = (source) => {
  if (!/\\[([]/.test(source)) return;
  const prose = withoutCode(source);
  const pairs: string[] =
    prose.match(new RegExp(String.raw`${bracketedTex}|${bracketedSum}|\\\(`, 'g')) ?? [];
  const hasSums =
    !pairs.includes('\\(') && pairs.some((pair) => /\\[a-z]|\^|(?<![a-z])[xyn]\b/i.test(pair));
  const pattern = new RegExp(
    hasSums ? `${bracketedTex}|(?<!\\w)${bracketedSum}` : bracketedTex,
    'y',
  );
  return { spans: [{ ...inlineMaths, starts: '\\', pattern }] };
};
