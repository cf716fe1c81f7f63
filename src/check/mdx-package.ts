import { findPackageJSON, isBuiltin } from 'node:module';
import path from 'node:path';
import { installPath } from '../install.ts';
import { statementsIn } from '../markdown/code/names.ts';
import { defineRule } from './rule.ts';

/** Not a path, nor a name such as `astro:assets` that a plugin serves. */
const PACKAGE = /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/;

export const mdxPackage = defineRule({
  id: 'mdx-package',
  // In an Astro project the name may be an alias, which only the build knows.
  severity: 'warning',
  summary: 'An `import` of a package that is not installed.',
  check({ pages, source }, report) {
    for (const { tree, file } of pages) {
      const importers = [path.join(source.dir, file.path), installPath('package.json')];
      for (const statement of statementsIn(tree)) {
        const [name] =
          PACKAGE.exec(String(('source' in statement && statement.source?.value) || '')) ?? [];
        if (!name || name === 'rollfold' || isBuiltin(name)) continue;
        if (importers.some((importer) => isInstalled(name, importer))) continue;
        const reason = `The package \`${name}\` is not installed, so the build will stop here. Run \`npm install ${name}\` in the book's folder; for a file of your own, begin its path with \`./\`.`;
        report(file, statement.loc?.start.line, reason);
      }
    }
  },
});

function isInstalled(name: string, importer: string): boolean {
  try {
    return findPackageJSON(name, importer) !== undefined;
  } catch {
    return false;
  }
}
