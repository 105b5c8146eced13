# Words in the forms that sentences need: `{kind, feature, on}` is `feature.<kind>.on`, and
# `{kind, feature}` is its `name`. Each language has the forms that its own grammar calls for.

words:
  colour:
    red: { name: Red }
    blue: { name: Blue }
    green: { name: Green }
    yellow: { name: Yellow }
    black: { name: Black }
    pink: { name: Pink }

  side:
    N: { name: north }
    E: { name: east }
    S: { name: south }
    W: { name: west }

  feature:
    city: { name: city, a: a city, plural: cities, on: in the city }
    road: { name: road, a: a road, plural: roads, on: on the road }
    field: { name: field, a: a field, plural: fields, on: in the field }
    monastery: { name: monastery, a: a monastery, plural: monasteries, on: in the monastery }

  # `role` is what the figure is called on the feature `kind`.
  figure:
    meeple:
      name: meeple
      a: a meeple
      role: '{kind, select, city {knight} road {highwayman} monastery {monk} field {farmer} other {meeple}}'
      placed: a {figure, figure, role}
