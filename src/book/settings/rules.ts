import { didYouMean, nearest } from '../../markdown/report.ts';
import { RULES } from '../../check/index.ts';
import type { Settings } from '../../model/settings/book.ts';
import type { Problem } from './explain.ts';

/** What is wrong with the ids under `rules` and `accept`. */
export function ruleProblems({ rules, accept }: Settings): Problem[] {
  const named = [
    ...Object.entries(rules).map(([id, level]) => ({ id, level, path: ['rules', id] })),
    ...accept.map(({ rule }, index) => ({ id: rule, level: 'off', path: ['accept', index] })),
  ];
  return named.flatMap(({ id, level, path }) => {
    const rule = RULES.get(id);
    if (!rule) {
      const instead = nearest(id, [...RULES.keys()]);
      const hint = didYouMean(instead) || ' Each message ends with its rule, in brackets.';
      return {
        path,
        reason: `There is no rule \`${id}\`.${hint}`,
        details: { subject: id, instead },
      };
    }
    if (rule.severity !== 'fatal' || level === 'error') return [];
    const reason = `\`${id}\` can't be switched off or accepted, since nothing can be built while it finds something. Remove it here, and mend what it names.`;
    return { path, reason, details: { subject: id } };
  });
}
