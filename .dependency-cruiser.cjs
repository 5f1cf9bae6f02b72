// Imports go only down each list, and folders on one line never import each other.
const LAYERS = [['cli'], ['web', 'server'], ['protocol'], ['formats'], ['game'], ['content'], ['engine']];
const WEB_LAYERS = [
  ['app'],
  ['features'],
  ['online'],
  ['net'],
  ['match'],
  ['play'],
  ['options', 'cards', 'items', 'rivals'],
  ['board'],
  ['ui'],
  ['i18n'],
  ['storage', 'audio'],
];

const folders = (names, root = 'src') => `^${root}/(${names.join('|')})[/.]`;

function downwardOnly(layers, root) {
  return layers
    .flatMap((line, depth) =>
      line.map((layer) => ({
        layer,
        barred: layers
          .slice(0, depth + 1)
          .flat()
          .filter((other) => other !== layer),
      })),
    )
    .filter(({ barred }) => barred.length > 0)
    .map(({ layer, barred }) => ({
      name: `${layer}-imports-only-lower-layers`,
      severity: 'error',
      from: { path: folders([layer], root) },
      to: { path: folders(barred, root) },
    }));
}

module.exports = {
  forbidden: [
    ...downwardOnly(LAYERS, 'src'),
    ...downwardOnly(WEB_LAYERS, 'src/web'),
    {
      name: 'no-feature-imports-another',
      severity: 'error',
      from: { path: '^src/web/features/([^/]+)/' },
      to: { path: '^src/web/features/', pathNot: '^src/web/features/$1/' },
    },
    {
      name: 'the-board-knows-no-rules',
      severity: 'error',
      from: { path: folders(['board'], 'src/web') },
      to: { path: folders(['game']) },
    },
    {
      name: 'node-only-in-cli-and-server',
      severity: 'error',
      from: { pathNot: folders(['cli', 'server']) },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
