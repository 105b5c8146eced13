# Every figure, named once.
# `ownTranslation` lists the languages in which we know of no published name.

meeple:
  name: { en: Normal meeple, fr: Meeple, cs: Normální družiník }

abbot:
  name: { en: Abbot, fr: Abbé, cs: Opat }

large-meeple:
  name: { en: Large meeple, fr: Grand meeple, cs: Velký družiník }

mayor:
  name: { en: Mayor, fr: Maire, cs: Starosta }

ringmaster:
  name: { en: Ringmaster, fr: Directeur de cirque, cs: Ředitel }

phantom:
  name: { en: Phantom, fr: Fantôme, cs: Fantom }

guard-meeple:
  name: { en: Guard meeple, fr: Meeple Sentinelle, cs: Strážný }

builder:
  name: { en: Builder, fr: Bâtisseur, cs: Stavitel }

pig:
  name: { en: Pig, fr: Cochon, cs: Selátko }

shepherd:
  name: { en: Shepherd, fr: Berger, cs: Pastýř }

wagon:
  name: { en: Wagon, fr: Chariot, cs: Vůz }

ghost:
  name: { en: Ghost, fr: Fantôme, cs: Duch }

easter-bunny:
  name: { en: Easter bunny, fr: Lapin de Pâques, cs: Velikonoční zajíček }
  ownTranslation: [fr, cs]

barn:
  name: { en: Barn, fr: Grange, cs: Stodola }
  ownTranslation: [fr, cs]

dragon:
  name: { en: Dragon, fr: Dragon, cs: Drak }

fairy:
  name: { en: Fairy, fr: Fée, cs: Víla }
  ownTranslation: [fr, cs]
