name: { en: The Phantom, fr: Le Fantôme, cs: Družina }
group: mini
order: 180

figures:
  phantom:
    name: { en: Phantom, fr: Fantôme, cs: Fantom }
