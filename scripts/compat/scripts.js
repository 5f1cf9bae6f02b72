import { relative } from 'node:path';
import ts from 'typescript';
import { complaints, lacking } from './floor.js';
import { checkValue } from './styles.js';

const globalPaths = (name) => [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`];

function memberPaths(type, name, isStatic) {
  const owner = type.replace(/^Readonly|Constructor$/g, '').replace(/^\w+\d(Clamped)?Array$/, 'TypedArray');
  const builtins = ['javascript.builtins', 'javascript.builtins.Intl'];
  return [
    ...builtins.map((group) => `${group}.${owner}.${name}`),
    `api.${owner}.${name}${isStatic ? '_static' : ''}`,
  ];
}

function findIn(source, check) {
  const found = [];
  const visit = (node) => {
    found.push(
      ...check(
        node,
        () =>
          `${relative('.', source.fileName)}:${source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1}`,
      ),
    );
    if (!ts.isTypeNode(node)) ts.forEachChild(node, visit);
  };
  visit(source);
  return found;
}

/** A use such as `navigator.vibrate?.()` is safe, because it checks that the feature exists. */
const isAskedFor = (node) => node.parent.questionDotToken && node.parent.expression === node;

/** Checks the project's own source. Its types show whether a method such as `with` is the built-in one. */
export function checkSources(files) {
  const { options } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
  const program = ts.createProgram(files, {
    ...options,
    types: [],
    lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'],
  });
  const checker = program.getTypeChecker();
  const builtIn = (node) =>
    checker
      .getSymbolAtLocation(node)
      ?.declarations?.filter((declaration) =>
        program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
      ) ?? [];
  // MDN lists a mixin's members under the interfaces that have it.
  const lineage = (type) => [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(lineage)];

  const pathsOf = (node) => {
    if (ts.isJsxAttribute(node)) return [`html.global_attributes.${node.name.getText()}`];
    if (ts.isIdentifier(node) && node.parent.name !== node)
      return builtIn(node).length > 0 ? globalPaths(node.text) : [];
    if (!ts.isPropertyAccessExpression(node) || isAskedFor(node)) return [];
    const { expression, name } = node;
    const declared = builtIn(name).map(({ parent }) => parent.name?.text);
    if (declared.length === 0) return [];
    const receiver = checker.getTypeAtLocation(expression).getNonNullableType();
    const owners = [...declared, ...lineage(receiver), expression.getText()].filter(Boolean);
    const isGlobal = /^(window|self|globalThis)$/.test(expression.getText());
    return isGlobal
      ? globalPaths(name.text)
      : owners.flatMap((owner) => memberPaths(owner, name.text, owner === expression.getText()));
  };
  return files.flatMap((file) =>
    findIn(program.getSourceFile(file), (node, where) => [
      ...complaints(where(), pathsOf(node)),
      ...checkLiteral(node, where),
    ]),
  );
}

function checkLiteral(node, where) {
  if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text))
    return complaints(where(), ['javascript.regular_expressions.lookbehind_assertion']);
  const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
  if (!isText) return [];
  return [
    ...checkValue(where(), node.text),
    ...(node.text.includes(':has(') ? complaints(where(), ['css.selectors.has']) : []),
  ];
}

/**
 * Checks the built page, libraries included. It has no types, so a method call is reported only if every
 * built-in method of that name is too new.
 */
export function checkBundle(file, text) {
  const builtins = ['Array', 'ArrayBuffer', 'Map', 'Promise', 'RegExp', 'Set', 'String'];
  const pathsOf = (node) => {
    if (ts.isNewExpression(node) && ts.isIdentifier(node.expression))
      return globalPaths(node.expression.text);
    if (!ts.isCallExpression(node) || node.questionDotToken) return [];
    if (ts.isIdentifier(node.expression))
      return node.expression.text.length > 3 ? globalPaths(node.expression.text) : [];
    if (!ts.isPropertyAccessExpression(node.expression)) return [];
    const { expression, name } = node.expression;
    if (/^[A-Z]\w{2}/.test(expression.text ?? '')) return memberPaths(expression.text, name.text, true);
    const paths = builtins.map((owner) => `javascript.builtins.${owner}.${name.text}`).filter(lacking);
    return paths.every((path) => lacking(path).length > 0) ? paths : [];
  };
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  return findIn(source, (node) => [
    ...complaints(file, pathsOf(node)),
    ...(ts.isRegularExpressionLiteral(node) ? checkLiteral(node, () => file) : []),
  ]);
}
