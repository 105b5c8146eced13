feature:
  tower: { name: tower, a: a tower, plural: towers, on: on the tower }
