import type { Found, Page } from '../tables/found.ts';
import { checkEmpty } from './table-empty.ts';
import { checkEndless } from './table-endless.ts';
import { checkGaps } from './table-gap.ts';
import { checkKeys } from './table-key.ts';
import { checkOverlaps } from './table-overlap.ts';
import { checkUnreachable } from './table-unreachable.ts';
import { checkUnseen } from './table-unseen.ts';

export function checkTables(pages: Page[], found: Found[]): void {
  for (const each of found) {
    for (const rule of [checkKeys, checkGaps, checkOverlaps, checkUnreachable, checkEmpty])
      rule(each);
  }
  checkEndless(found);
  pages.forEach(checkUnseen);
}
