figure:
  mayor: { name: mayor, a: a mayor, role: mayor, placed: the mayor }
  wagon: { name: wagon, a: a wagon, role: wagon, placed: the wagon }
  barn: { name: barn, a: a barn, role: barn, placed: the barn }

feature:
  abbey: { name: abbey, a: an abbey, plural: abbeys, on: in the abbey }
