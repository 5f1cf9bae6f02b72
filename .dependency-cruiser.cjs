// Imports go only down this list, and layers on one line never import each other.
const LAYERS = [['cli'], ['web', 'server'], ['protocol'], ['game'], ['engine']];

const folders = (names) => `^src/(${names.join('|')})[/.]`;

const layerRules = LAYERS.flatMap((line, depth) =>
  line.map((layer) => ({
    layer,
    barred: LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== layer),
  })),
)
  .filter(({ barred }) => barred.length > 0)
  .map(({ layer, barred }) => ({
    name: `${layer}-imports-only-lower-layers`,
    severity: 'error',
    from: { path: folders([layer]) },
    to: { path: folders(barred) },
  }));

module.exports = {
  forbidden: [
    ...layerRules,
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
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
