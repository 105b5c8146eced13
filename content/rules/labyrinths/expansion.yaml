name: { en: Labyrinths, fr: Les Labyrinthes, cs: Labyrinty }
group: fan
order: 370
