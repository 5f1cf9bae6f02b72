import postcss from 'postcss';
import { complaints, data } from './floor.js';

const UNITS = [
  [/\dcq(w|h|i|b|min|max)\b/, 'container_query_length_units'],
  [/\d[dsl]v(w|h|i|b|min|max)\b/, 'viewport_percentage_units_dynamic'],
  [/\dr?lh\b/, 'lh'],
];

const namesIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Checks the units and functions in a CSS value. */
export function checkValue(where, value) {
  // The group `calc-keyword` holds constants such as `e`, and no function.
  const names = Object.keys(data.css.types).filter((group) => group !== 'calc-keyword');
  const groups = ['css.types', ...names.map((group) => `css.types.${group}`)];
  return [
    ...UNITS.filter(([unit]) => unit.test(value)).map(([, name]) => [`css.types.length.${name}`]),
    ...namesIn(value, /([a-z-]+)\(/g).map((name) => groups.map((group) => `${group}.${name}`)),
  ].flatMap((paths) => complaints(where, paths));
}

/** Nesting, and ranges in media queries, are not checked, because the build rewrites them for the oldest browsers. */
export function checkStyles(file, text) {
  const found = [];
  postcss.parse(text).walk(({ type, source, selector, name, prop, value }) => {
    const where = `${file}:${source.start.line}`;
    const check = (path) => found.push(...complaints(where, [`css.${path}`]));
    if (type === 'atrule') check(`at-rules.${name}`);
    if (type === 'rule') for (const pseudo of namesIn(selector, /:([a-z-]+)/g)) check(`selectors.${pseudo}`);
    if (type !== 'decl') return;
    check(`properties.${prop}`);
    for (const keyword of value.split(/[\s,]+/)) check(`properties.${prop}.${keyword}`);
    found.push(...checkValue(where, value));
  });
  return found;
}
