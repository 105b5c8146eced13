name: { en: The Labyrinth, fr: Le Labyrinthe, cs: Labyrint }
group: promo
order: 320
