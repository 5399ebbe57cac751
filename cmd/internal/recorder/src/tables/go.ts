// Spells values as Go source.

import { Dex, toID } from 'pokemon-showdown';

/** Go source for a field's value. A field whose value is falsy is left out, as Go's zero value. */
type Value = string | number | boolean | null | undefined;

/** The conditions that the engine does not call after a move. */
const CONDITIONS: Partial<Record<string, string>> = {
  brn: 'Burn',
  par: 'Paralysis',
  slp: 'Sleep',
  frz: 'Freeze',
  psn: 'Poison',
  tox: 'BadPoison',
  partiallytrapped: 'Bound',
  mustrecharge: 'Recharging',
  lockedmove: 'Rampage',
  attract: 'Infatuation',
  raindance: 'Rain',
  sunnyday: 'Sun',
  snowscape: 'Snow',
  flinch: 'Flinch',
  confusion: 'Confusion',
  plasmafists: 'IonDeluge',
  iondeluge: 'IonDeluge',
};

/** Makes "moveKingsShield" of "move" and "King's Shield". */
export function identifier(prefix: string, name: string): string {
  const plain = name.normalize('NFD').replace(/['’\p{Mark}]/gu, '');
  const words = plain.match(/[A-Za-z0-9]+/g) ?? [];
  return prefix + words.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
}

export function quoted(text: string): string {
  return JSON.stringify(text);
}

export function typeConstant(type: string): string {
  return type.toLowerCase();
}

export function conditionConstant(name: string | undefined): string | undefined {
  return name && (CONDITIONS[toID(name)] ?? identifier('', Dex.moves.get(name).name));
}

/** A struct literal, or nothing if every field is zero. The type is empty where Go infers it. */
export function struct(type: string, fields: Record<string, Value>): string {
  const set = Object.entries(fields).filter(([, value]) => value);
  return list(type, set.map(([name, value]) => `${name}: ${value}`));
}

/** A literal of a slice, an array or a struct without field names, or nothing if it has no elements. */
export function list(type: string, elements: readonly (string | number)[] = []): string {
  return elements.length > 0 ? `${type}{${elements.join(', ')}}` : '';
}

/** The union of the flags whose values are truthy. */
export function flags(values: Record<string, unknown>): string {
  return Object.keys(values).filter((flag) => values[flag]).join(' | ');
}

/** A block of constants that count from 0. */
export function enumeration(type: string, [first, ...rest]: string[]): string {
  return ['const (', `${first} ${type} = iota`, ...rest, ')'].join('\n');
}

/** A variable that holds a composite literal, with one row on each line. */
export function table(name: string, type: string, rows: string[]): string {
  return [`var ${name} = ${type}{`, ...rows.map((row) => `${row},`), '}'].join('\n');
}

export function commented(comment: string, declaration: string): string {
  return `// ${comment}\n${declaration}`;
}
