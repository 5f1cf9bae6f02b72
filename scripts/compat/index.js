// Fails if whatever reaches the page uses something that the oldest supported browsers lack.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkBundle, checkSources } from './scripts.js';
import { checkStyles } from './styles.js';

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
const read = (check) => (file) => check(file, readFileSync(file, 'utf8'));

const found = new Set([
  ...checkSources(filesIn('src', /^(?!cli|server).*\.tsx?$/)),
  ...filesIn('src', /\.css$/).flatMap(read(checkStyles)),
  ...filesIn('dist/web', /\.js$/).flatMap(read(checkBundle)),
]);
console.log(found.size > 0 ? [...found].join('\n') : 'The page keeps to the browsers of package.json.');
process.exitCode = found.size > 0 ? 1 : 0;
