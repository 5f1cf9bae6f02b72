// Two players with one name are told apart by a number: Ming, and Ming (2).
interface Named {
  readonly id: string | null;
  readonly name: string;
}

export function amongOthers<Person extends Named>(person: Person, others: readonly Named[]): Person {
  const taken = new Set(others.filter(({ id }) => id !== person.id).map(({ name }) => name.toLowerCase()));
  let { name } = person;
  for (let number = 2; name && taken.has(name.toLowerCase()); number++) name = `${person.name} (${number})`;
  return { ...person, name };
}

/** One who is in the list twice has the same name both times. */
export function toldApart<Person extends Named>(people: readonly Person[]): Person[] {
  const told: Person[] = [];
  for (const person of people) told.push(amongOthers(person, told));
  return told;
}
