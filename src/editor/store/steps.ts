import type { Content } from '../state/files.ts';
import { applySplice, type Splice, spliceBetween } from './splice.ts';

/** A change to one text file. A tab numbers its steps, so that none is taken twice. */
export interface TextStep {
  number: number;
  file: string;
  splice: Splice;
  /** The file goes, unless another tab has just put something in it. */
  deletes: boolean;
}

/** Pictures and the like are replaced whole. */
export type Step = TextStep | { file: string; content: Content | null };

export function stepBetween(
  file: string,
  from: Content | undefined,
  to: Content | null,
  number: number,
): Step {
  if (from instanceof Uint8Array || to instanceof Uint8Array) return { file, content: to };
  return { number, file, splice: spliceBetween(from ?? '', to ?? ''), deletes: to === null };
}

/** What a file holds after those of the steps that concern it. */
export function afterSteps(file: string, content: Content | null, steps: Step[]): Content | null {
  for (const step of steps) {
    if (step.file !== file) continue;
    if ('content' in step) content = step.content;
    else {
      const text = applySplice(typeof content === 'string' ? content : '', step.splice);
      content = step.deletes && text === '' ? null : text;
    }
  }
  return content;
}

export const isTextStep = (step: Step): step is TextStep => 'splice' in step;
