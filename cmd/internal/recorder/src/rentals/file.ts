// Writes a file of rentals for the engine.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';

import { displayName } from '../names';
import { isUnevolved, type Rental } from './rental';

const HEADING = [
  "# Sets from Pokémon Showdown's random battles (see NOTICE), written by `npm run rentals` in cmd/internal/recorder.",
  '# cmd/internal/levels rewrites the second and third columns.',
  '# Pokémon | level | dealt, or why not (unevolved, weak) | starting level | ability | item | moves | Tera type | stats left untrained',
];

/** Splits each line that is not a comment at its bars. */
export function columnsOf(text: string): string[][] {
  const lines = text.split('\n').filter((line) => line.trim() !== '' && !line.startsWith('#'));
  return lines.map((line) => line.split('|').map((column) => column.trim()));
}

/** Replaces a file. A set that was in it keeps its tuned level and its mark. */
export function writeRentals(path: string, rentals: Rental[]): void {
  const oldRows = existsSync(path) ? columnsOf(readFileSync(path, 'utf8')) : [];
  const tuned = new Map(oldRows.map((row) => [setOf(row), row]));
  const rows = rentals.map(rowOf).map((row) => tuned.get(setOf(row)) ?? row);
  const lines = rows.map((row) => row.join(' | ').trimEnd());
  writeFileSync(path, [...HEADING, ...lines, ''].join('\n'));
}

/** All of a row but the two columns that tuning rewrites. */
function setOf(row: string[]): string {
  return row.toSpliced(1, 2).join('|');
}

function rowOf(rental: Rental): string[] {
  const untrained = [];
  if (rental.untrainedAttack) untrained.push('Attack');
  if (rental.untrainedSpeed) untrained.push('Speed');
  return [
    displayName(rental.species),
    String(rental.level),
    isUnevolved(rental.species) ? 'unevolved' : 'dealt',
    String(rental.level),
    rental.ability,
    rental.item,
    rental.moves.join(', '),
    rental.tera,
    untrained.join(', '),
  ];
}
