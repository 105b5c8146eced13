# Tvary, které věty potřebují: viz en/words.yaml.

words:
  colour:
    red: { name: Červený, of: Červeného }
    blue: { name: Modrý, of: Modrého }
    green: { name: Zelený, of: Zeleného }
    yellow: { name: Žlutý, of: Žlutého }
    black: { name: Černý, of: Černého }
    pink: { name: Růžový, of: Růžového }

  side:
    N: { name: na severu }
    E: { name: na východě }
    S: { name: na jihu }
    W: { name: na západě }

  feature:
    city:
      {
        name: město,
        object: město,
        this: toto město,
        from: z města,
        plural: města,
        on: ve městě,
        onto: do města,
        infected: zamořené,
        complete: dokončené,
        occupied: obsazené,
        meeple: rytíř,
        meepleObject: rytíře,
      }
    road:
      {
        name: cesta,
        object: cestu,
        this: tato cesta,
        from: z cesty,
        plural: cesty,
        on: na cestě,
        onto: na cestu,
        infected: zamořená,
        complete: dokončená,
        occupied: obsazená,
        meeple: lupič,
        meepleObject: lupiče,
      }
    field:
      {
        name: louka,
        object: louku,
        this: tato louka,
        from: z louky,
        plural: louky,
        on: na louce,
        onto: na louku,
        infected: zamořená,
        complete: dokončená,
        occupied: obsazená,
        meeple: sedlák,
        meepleObject: sedláka,
      }
    monastery:
      {
        name: klášter,
        object: klášter,
        this: tento klášter,
        from: z kláštera,
        plural: kláštery,
        on: v klášteře,
        onto: do kláštera,
        infected: zamořený,
        complete: dokončený,
        occupied: obsazený,
        meeple: mnich,
        meepleObject: mnicha,
      }

  figure:
    meeple:
      name: družiník
      object: družiníka
      role: '{kind, select, none {družiník} other {{kind, feature, meeple}}}'
      placed: '{kind, select, none {družiníka} other {{kind, feature, meepleObject}}}'
