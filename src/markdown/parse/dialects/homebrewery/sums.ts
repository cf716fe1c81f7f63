import { letters, roman } from '../../../../model/numerals.ts';

const functions = new Map<string, (value: number) => string | number>([
  ['round', Math.round],
  ['floor', Math.floor],
  ['ceil', Math.ceil],
  ['abs', Math.abs],
  ['sign', (value) => (value < 0 ? '-' : '+')],
  ['signed', (value) => (value < 0 ? value : `+${value}`)],
  ['toRomans', roman],
  ['toRomansUpper', roman],
  ['toRomansLower', (value) => roman(value).toLowerCase()],
  ['toChar', letters],
  ['toCharUpper', letters],
  ['toCharLower', (value) => letters(value).toLowerCase()],
]);

/** Works out the sum in a variable's brackets, such as `floor((str - 10) / 2)`. */
export function calculate(written: string, valueOf: (name: string) => string | undefined) {
  const tokens = written.match(/\d+(?:\.\d+)?|[\p{L}_][\p{L}\p{N}_]*|\S/gu) ?? [];
  const take = (...any: string[]) => (any.includes(tokens[0] ?? '') ? tokens.shift() : undefined);

  const operand = (): string | number => {
    if (take('-')) return -Number(operand());
    if (take('(')) {
      const inner = sum();
      return take(')') ? inner : NaN;
    }
    const token = tokens.shift() ?? '';
    const apply = tokens[0] === '(' && functions.get(token);
    if (!apply) return Number(/^\d/.test(token) ? token : valueOf(token));
    const argument = Number(operand());
    return Number.isFinite(argument) ? apply(argument) : NaN;
  };
  const chain =
    (next: () => string | number, steps: Record<string, (a: number, b: number) => number>) =>
    () => {
      let total = next();
      for (let sign; (sign = take(...Object.keys(steps)));) {
        total = steps[sign]?.(Number(total), Number(next())) ?? NaN;
      }
      return total;
    };
  const power = chain(operand, { '^': (a, b) => a ** b });
  const product = chain(power, { '*': (a, b) => a * b, '/': (a, b) => a / b });
  const sum = chain(product, { '+': (a, b) => a + b, '-': (a, b) => a - b });

  const result = sum();
  const isWhole = tokens.length === 0 && (typeof result === 'string' || Number.isFinite(result));
  return isWhole ? String(result) : undefined;
}
