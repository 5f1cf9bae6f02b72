export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1];
}

/** Prints a figure, beside its target if it has one. A miss is told, and fails nothing: machines differ. */
export function report(what, value, unit, { atMost = undefined, atLeast = undefined } = {}) {
  const target = atMost ?? atLeast;
  const met = atMost === undefined ? value >= atLeast : value <= atMost;
  const verdict =
    target === undefined ? '' : `${atMost === undefined ? '≥' : '≤'} ${target}  ${met ? 'met' : 'MISSED'}`;
  console.log(
    `  ${what.padEnd(66)} ${value.toFixed(value < 10 ? 2 : 1).padStart(8)} ${unit.padEnd(3)} ${verdict}`,
  );
}
