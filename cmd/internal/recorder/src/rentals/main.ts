// Writes the engine's rentals, for singles and for doubles. See docs/live-recorder.md.

import { join } from 'node:path';

import { Dex } from 'pokemon-showdown';

import { outputFolder } from '../folder';
import { scope } from '../scope';
import { forDoubles } from './doubles';
import { writeRentals } from './file';
import { distinct, Format } from './generated';
import { check, isUnevolved, type Rental } from './rental';
import { spareRentals } from './spare';

const singlesFormats = ['gen9randombattle', 'gen8randombattle', 'gen7randombattle'].map((id) => new Format(id));
const doublesFormat = new Format('gen9randomdoublesbattle');
const spares = spareRentals();

/** The sets of the newest generation that has the species. */
function singlesOf(species: Species): Rental[] {
  // Its sets are built around Light of Ruin, which is in scope only for Champions.
  if (species.id === 'floetteeternal') return [];
  for (const format of singlesFormats) {
    const rentals = format.rentals(species);
    if (rentals.length > 0) return rentals;
  }
  const rentals = spares.filter((rental) => rental.species.id === species.id);
  if (rentals.length === 0 && !species.forme) throw new Error(`${species.name} has no set: add one to spare-sets.txt`);
  return rentals;
}

function doublesOf(species: Species, singles: Rental[]): Rental[] {
  if (isUnevolved(species)) return [];
  const rentals = doublesFormat.rentals(species);
  return rentals.length > 0 ? rentals : distinct(singles.flatMap((rental) => forDoubles(rental) ?? []));
}

function write(path: string, rentals: Rental[]): void {
  rentals.forEach(check);
  writeRentals(path, rentals);
  const species = new Set(rentals.map((rental) => rental.species.num));
  const forms = new Set(rentals.map((rental) => rental.species).filter(({ forme }) => forme));
  console.log(`Wrote ${rentals.length} sets for ${species.size} species and ${forms.size} forms to ${path}`);
}

const folder = outputFolder();
const everySpecies = scope('gen9', 'species').map((id) => Dex.species.get(id));
// A default form's id begins those of its other forms, so it stays ahead of them.
everySpecies.sort((a, b) => a.num - b.num);
const singles = everySpecies.map(singlesOf);
const doubles = everySpecies.map((species, index) => doublesOf(species, singles[index]));
write(join(folder, 'rentals.txt'), singles.flat());
write(join(folder, 'rentals_doubles.txt'), doubles.flat());
