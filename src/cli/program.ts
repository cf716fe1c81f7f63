import { existsSync, readdirSync, statSync } from 'node:fs';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_OUTPUTS, OUTPUTS } from '../build/outputs/index.ts';
import { manifest } from '../host/node/install.ts';
import { chapterExtension } from '../model/chapter-paths.ts';
import { TEMPLATES } from './templates.ts';

const hasChapters = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).some((name) =>
    chapterExtension.test(name),
  );

// `init` may have made a book here, beside a `content` that holds none.
const inContent =
  statSync('content', { throwIfNoEntry: false })?.isDirectory() &&
  (!existsSync('book.yaml') || hasChapters('content'));
const defaultDir = inContent ? 'content' : '.';
const dir = () =>
  new Argument('[dir]', 'folder of chapters, or one .md or .mdx file').default(
    defaultDir,
    'content/ if it exists, else .',
  );
const edition = (text = 'the edition to use (default: the first)') =>
  new Option('--edition <id>', text);
const players = () => new Option('--players', 'leave out the secrets');
const referee = () =>
  new Option('--referee', "make the referee's copy alone, with its secrets").conflicts('players');
const json = () => new Option('--json', 'write only JSON to stdout');
const port = (usual: number) =>
  new Option('--port <number>', 'port on this computer').default(usual).argParser((value) => {
    if (integer(value) >= 0 && integer(value) < 2 ** 16) return integer(value);
    throw new InvalidArgumentError('Expected a number from 0 to 65535.');
  });
const set = () =>
  new Option('--set <key=value>', 'override a book.yaml setting, such as print.trim=a4').argParser(
    (value, earlier: string[] = []) => [...earlier, value],
  );

function integer(value: string): number {
  if (/^[+-]?\d+$/.test(value) && Number.isSafeInteger(Number(value))) return Number(value);
  throw new InvalidArgumentError('Expected a whole number.');
}

const outputNames = OUTPUTS.map(({ name }) => name);

function outputs(value: string): string[] {
  const names = value.split(',').map((name) => name.trim());
  if (names.every((name) => outputNames.includes(name))) return names;
  throw new InvalidArgumentError(`Expected some of ${outputNames.join(',')}.`);
}

/** Loads a command only when it runs, so that `roll` never pays for Astro or a browser. */
function lazy<Args extends unknown[]>(
  load: () => Promise<{ default: (...args: Args) => unknown }>,
) {
  return async (...args: Args) => void (await (await load()).default(...args));
}

export const program = new Command('rollfold')
  .description(
    'Turn Markdown chapters into a site whose tables roll and a booklet to print and fold.',
  )
  .version(manifest.version)
  .showHelpAfterError('(add --help for usage)')
  .exitOverride();

program
  .command('editor')
  .description('serve the editor, which writes, previews and prints a book in a browser tab')
  .addOption(port(4323))
  .addOption(
    new Option('--out <folder>', 'write it as static files instead, for any host').conflicts(
      'port',
    ),
  )
  .action(lazy(() => import('./editor.ts')));

program
  .command('init')
  .description('start a new book')
  .argument('[dir]', 'folder to make it in', '.')
  .addOption(
    new Option('--template <name>', 'the book to start from')
      .choices(Object.keys(TEMPLATES))
      .default('starter'),
  )
  .option('--github', 'add a workflow that publishes the book on GitHub Pages')
  .action(lazy(() => import('./init.ts')));

program
  .command('import')
  .description('start a book from a Word or Google Docs document')
  .argument('<file>', 'a .docx file')
  .argument('<dir>', 'new folder for the book')
  .action(lazy(() => import('./import.ts')));

program
  .command('dev')
  .description('serve the site and a print preview, reloading on save')
  .addArgument(dir())
  .addOption(port(4321))
  .addOption(edition('the one edition to serve (default: all)'))
  .addOption(players())
  .addOption(set())
  .action(lazy(() => import('./dev.ts')));

program
  .command('build')
  .description('make the site, the booklet PDF and the zines')
  .addArgument(dir())
  .option(
    '--out <folder>',
    "where to write (default: dist, and dist-referee for the referee's copy)",
  )
  .option(
    '--only <outputs>',
    `some of ${outputNames.join(',')} (default: ${DEFAULT_OUTPUTS.join(',')})`,
    outputs,
  )
  .addOption(edition('an edition, or all (default: all)'))
  .addOption(players())
  .addOption(referee())
  .addOption(set())
  .option('--zip', 'also make site.zip, ready for itch.io')
  .option('--force', 'build even if nothing has changed')
  .action(lazy(() => import('./build.ts')));

program
  .command('preview')
  .description('serve a built site on this computer')
  .argument('[out]', 'the folder that `build` wrote', 'dist')
  .addOption(port(4322))
  .action(lazy(() => import('./preview.ts')));

program
  .command('check')
  .description('list every problem in the book')
  .addArgument(dir())
  .option('--strict', 'fail on warnings too')
  .addOption(edition('the one edition to check (default: all)'))
  .addOption(players())
  .addOption(json())
  .action(lazy(() => import('./check.ts')));

program
  .command('tables')
  .description('list the tables that roll')
  .addArgument(dir())
  .addOption(edition())
  .addOption(players())
  .addOption(json())
  .action(lazy(() => import('./tables.ts')));

program
  .command('themes')
  .description('list the built-in themes')
  .addOption(json())
  .action(lazy(() => import('./themes.ts')));

program
  .command('icons')
  .description('search the icons by name')
  .argument('[words...]', 'what it should show, in English')
  .option('--sheet <file>', 'also write their pictures to an HTML file')
  .addOption(json())
  .action(lazy(() => import('./icons.ts')));

program
  .command('roll')
  .description("roll dice, or one of the book's tables")
  .argument('<dice|table-id>', 'such as 4d6kh3, or an id from `rollfold tables`')
  .addOption(
    new Option('--book <dir>', 'folder of chapters, or one .md or .mdx file').default(
      defaultDir,
      dir().defaultValueDescription,
    ),
  )
  .option('--seed <text>', 'the same seed gives the same rolls')
  .option('--value <number>', 'look up a number rolled with real dice', integer)
  .option('--dice <dice>', 'choose among a table’s dice, or give the size of its pool')
  .option('--modifier <number>', 'add to the roll', integer)
  .option('--column <name>', 'take one result column')
  .option('--times <number>', 'roll several times', integer)
  .option('--unique', 'never draw a row twice')
  .addOption(edition())
  .addOption(players())
  .addOption(json())
  .action(lazy(() => import('./roll.ts')));

program
  .command('odds')
  .description('calculate the exact odds of a dice expression')
  .argument('<dice>', 'such as 2d6+1')
  .addOption(json())
  .action(lazy(() => import('./odds.ts')));

program
  .command('export')
  .description('write the tables for Foundry VTT, or as JSON')
  .addArgument(
    new Argument('<format>', 'kind of file').choices(['foundry', 'foundry-module', 'json']),
  )
  .addArgument(dir())
  .option('--out <folder>', 'where to write (default: export/<format>)')
  .addOption(edition())
  .addOption(players())
  .addOption(referee())
  .action(lazy(() => import('./export.ts')));
