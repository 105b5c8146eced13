version: 1
players: [blue, green]
expansions: [river-2]
position:
  tiles:
    - { tile: river-2/1, at: [0, 1] }
    - { tile: river-2/4, at: [1, 1] }
    - { tile: river-2/6, at: [2, 1] }
moves:
  - { do: place, tile: river-2/2, at: [1, 0], rotation: 270 }
  - { do: deploy, spot: 'city:N' }
  - { do: end }
  - { do: place, tile: river-2/9, at: [3, 1] }

example:
  title:
    en: A branch ends at the city
    fr: Un bras s’arrête à la ville
    cs: Rameno končí u města
  caption:
    en: Blue closes one branch with the city. Green has no choice but to continue the other.
    fr: Bleu ferme un bras avec la ville. Vert n’a d’autre choix que de prolonger le second.
    cs: Modrý uzavře jedno rameno městem. Zelenému nezbývá než prodloužit druhé.
  show:
    - after: 0
      options: { do: place, tile: river-2/2, count: 2 }
    - after: 3
      options: { do: place, tile: river-2/9, count: 1 }
  claims:
    events:
      tile-laid: [{ player: blue, tile: river-2/2 }, { player: green }]
