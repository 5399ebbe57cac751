/** The forms whose word goes before the species' name. */
const LEADING_WORDS: Partial<Record<string, string>> = {
  Mega: 'Mega',
  Primal: 'Primal',
  Alola: 'Alolan',
  Galar: 'Galarian',
  Hisui: 'Hisuian',
  Paldea: 'Paldean',
};

const GENDERS: Partial<Record<string, string>> = { F: 'Female', M: 'Male' };

/** A species' name as the bot spells it: "Mega Charizard X", "Paldean Tauros (Aqua)" or "Rotom (Wash)". */
export function displayName(species: Species): string {
  let name = species.baseSpecies
    .normalize('NFC')
    .replace('’', "'")
    .replace('Nidoran-F', 'Nidoran♀')
    .replace('Nidoran-M', 'Nidoran♂');
  const bracketed: string[] = [];
  for (const part of species.forme.split('-').filter((word) => word !== '')) {
    const word = GENDERS[part] ?? part;
    const leading = LEADING_WORDS[word];
    // That Pikachu only wears Alola's cap.
    if (leading && species.name !== 'Pikachu-Alola') name = `${leading} ${name}`;
    else if (word.length === 1) name = `${name} ${word}`;
    else bracketed.push(word);
  }
  return bracketed.length > 0 ? `${name} (${bracketed.join(' ')})` : name;
}
