import path from 'pathe';
import { statementsIn } from '../markdown/code/names.ts';
import { defineRule } from './rule.ts';

/** Not a path, nor a name such as `astro:assets` that a plugin serves. */
const PACKAGE = /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/;

export const mdxPackage = defineRule({
  id: 'mdx-package',
  // In an Astro project the name may be an alias, which only the build knows.
  severity: 'warning',
  summary: 'An `import` of a package that is not installed.',
  check({ pages, source, host }, report) {
    for (const { tree, file } of pages) {
      const importer = path.join(source.dir, file.path);
      for (const statement of statementsIn(tree)) {
        const [name] =
          PACKAGE.exec(String(('source' in statement && statement.source?.value) || '')) ?? [];
        if (!name || name === 'rollfold' || host.canImport?.(name, importer) !== false) continue;
        const reason = `The package \`${name}\` is not installed, so the build will stop here. Run \`npm install ${name}\` in the book's folder; for a file of your own, begin its path with \`./\`.`;
        report(file, statement.loc?.start.line, reason, { subject: name });
      }
    }
  },
});
