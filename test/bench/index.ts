import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { parseArgs } from 'node:util';
import { scratchFolder } from '../../src/host/node/scratch.ts';
import { authoring } from './authoring.ts';
import { maps } from './maps.ts';
import { peers } from './peers.ts';
import { previews } from './previews.ts';
import { printing } from './printing.ts';
import { sizes } from './sizes.ts';

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '3' },
    book: { type: 'string', multiple: true, default: [] },
    skip: { type: 'string', multiple: true, default: [] },
  },
});
const options = { runs: Number(values.runs), skip: values.skip, books: values.book };
const scratch = scratchFolder(tmpdir());

console.log(
  `Medians of ${options.runs} runs. Node ${process.versions.node}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}.`,
);
for (const [name, part] of Object.entries({ authoring, peers, previews, printing, sizes, maps })) {
  if (!options.skip.includes(name)) await part(scratch, options);
}
