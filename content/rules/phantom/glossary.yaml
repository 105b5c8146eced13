phantom:
  namedIn: figures.phantom
  rule: phantom.place.second-figure
  definition:
    en: A see-through meeple that you may place as a second figure in the same turn, on another unoccupied feature.
    fr: Un meeple translucide que vous pouvez poser comme second pion dans le même tour, sur une autre zone libre.
    cs: Průhledný družiník, kterého smíte v témže tahu umístit jako druhou figurku na jinou neobsazenou část krajiny.
  falseFriend:
    en: In French, “fantôme” is also the [ghost](#term-ghost). In Czech, the box is called Družina (“retinue”), which is not “družiník”, a meeple.
    fr: Le même mot désigne le [fantôme](#term-ghost) de Fantômes, Châteaux et Cimetières. En tchèque, la boîte s’appelle Družina (« la suite »), à ne pas confondre avec « družiník », le meeple.
    cs: Rozšíření s fantomem se česky jmenuje Družina, což není totéž co družiník. Francouzské „fantôme“ znamená fantoma i [ducha](#term-ghost).
