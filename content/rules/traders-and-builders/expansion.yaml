name: { en: Traders & Builders, fr: Marchands et Bâtisseurs, cs: Kupci a stavitelé }
group: major
order: 20
number: 2
components:
  builder: { en: Builder, fr: Bâtisseur, cs: Stavitel }
  pig: { en: Pig, fr: Cochon, cs: Selátko }
  goods: { en: Goods, fr: Marchandises, cs: Zboží }

figures:
  builder:
    name: { en: Builder, fr: Bâtisseur, cs: Stavitel }
  pig:
    name: { en: Pig, fr: Cochon, cs: Selátko }
