# The game's terms, under the expansion that brings them. A term's anchor is #term-<id>.
#
# name / namedIn  Its name, or the place in the catalogue that already has it.
# rule            The rule that it points to. The link appears once that rulebook is written.
# isA             The broader term that rules use for it: a rule about features is about roads too.
# also            Other names, by language. Search knows them all, in every language.
# forms           Irregular forms of its name's first word, for search and for marking it in a text.
# lookalikes      Words that only look like forms of its name, and that texts must not link.
# falseFriend     A warning about a name that misleads.
# unmarked        Languages in which the name is also an everyday word, so texts do not link it.

base-game:
  tile:
    name: { en: Tile, fr: Tuile, cs: Kartička }
    rule: base-game.tile.place
    also: { en: [land tile], fr: [tuile Terrain], cs: [dílek, destička, dlaždice] }
    definition:
      en: A square of landscape. You draw one and place it on each of your turns.
      fr: Un carré de paysage. À chaque tour, vous piochez une tuile et la placez.
      cs: Čtvercový díl krajiny. V každém svém tahu si jeden vytáhnete a přiložíte ho.
  start-tile:
    name: { en: Start tile, fr: Tuile de départ, cs: Startovní kartička }
    rule: base-game.setup.start-tile
    also: { en: [first tile], fr: [première tuile], cs: [počáteční kartička, první kartička] }
    definition:
      en: The tile with a different back, laid face up before the first turn.
      fr: La tuile au dos différent, placée face visible avant le premier tour.
      cs: Kartička s odlišným rubem, která se před prvním tahem položí lícem nahoru.
  meeple:
    name: { en: Meeple, fr: Meeple, cs: Družiník }
    rule: base-game.meeple.place
    also: { en: [follower], fr: [partisan, bonhomme], cs: [meeple, panáček] }
    definition:
      en: A figure that claims a feature for you and counts towards the majority there.
      fr: Un pion qui occupe une zone pour vous et y compte pour la majorité.
      cs: Figurka, kterou obsazujete část krajiny a která se na ní počítá do převahy.
  figure:
    name: { en: Figure, fr: Pion, cs: Figurka }
    rule: base-game.meeple.free
    also: { en: [pawn], fr: [figurine] }
    definition:
      en: Any playing piece that stands on the landscape, whether a meeple, a special figure or a neutral one.
      fr: Toute pièce qui se pose sur le paysage, qu’il s’agisse d’un meeple, d’un pion spécial ou d’un pion neutre.
      cs: Souhrnné označení pro družiníky, speciální figurky a neutrální figurky.
    falseFriend:
      en: French players often say “pion” for a meeple, and Czech players “figurka”. In the rules, both words cover every figure.
      fr: À table, on dit souvent « pion » pour un meeple. Dans les règles, le mot désigne aussi le bâtisseur, le cochon ou le dragon.
      cs: U stolu se „figurka“ často říká družiníkovi. V pravidlech je figurkou i stavitel, selátko nebo drak.
  special-figure:
    name: { en: Special figure, fr: Pion spécial, cs: Speciální figurka }
    definition:
      en: A figure in your colour that is not a meeple, such as the builder or the pig. It does not count towards a majority.
      fr: Un pion de votre couleur qui n’est pas un meeple, comme le bâtisseur ou le cochon. Il ne compte pas pour la majorité.
      cs: Figurka vaší barvy, která není družiníkem, například stavitel nebo selátko. Do převahy se nepočítá.
  neutral-figure:
    name: { en: Neutral figure, fr: Pion neutre, cs: Neutrální figurka }
    definition:
      en: A figure that belongs to no player, such as the dragon or the fairy.
      fr: Un pion qui n’appartient à aucun joueur, comme le dragon ou la fée.
      cs: Figurka, která nepatří žádnému hráči, například drak nebo víla.
  feature:
    name: { en: Feature, fr: Zone, cs: Část krajiny }
    rule: base-game.feature.extent
    also: { en: [structure], fr: [élément], cs: [území] }
    definition:
      en: One whole road, city, monastery or field, however many tiles it covers. Expansions add other kinds.
      fr: Une route, une ville, une abbaye ou un pré dans toute son étendue. Les extensions en ajoutent d’autres sortes.
      cs: Jedna celá cesta, město, klášter nebo louka, ať zabírá jakýkoli počet kartiček. Rozšíření přidávají další druhy.
  segment:
    name: { en: Segment, fr: Segment, cs: Úsek }
    rule: base-game.feature.extent
    also: { en: [section], fr: [tronçon, portion], cs: [segment] }
    definition:
      en: The piece of a feature that one tile shows.
      fr: La partie d’une zone que montre une seule tuile.
      cs: Kousek části krajiny, který leží na jedné kartičce.
  road:
    namedIn: features.road
    isA: feature
    rule: base-game.score.road
    also: { en: [path, street], fr: [chemin], cs: [silnice] }
    definition:
      en: A feature that is complete when it stops at both ends or forms a loop. It scores 1 point per tile.
      fr: Une zone qui est achevée quand ses deux extrémités sont fermées ou qu’elle forme une boucle. Elle rapporte 1 point par tuile.
      cs: Část krajiny, která je dokončená, když na obou stranách končí nebo tvoří okruh. Vynáší 1 bod za kartičku.
  city:
    namedIn: features.city
    isA: feature
    rule: base-game.score.city
    also: { en: [town, castle], fr: [cité, château], cs: [hrad] }
    definition:
      en: A walled feature. Complete, it scores 2 points per tile and per coat of arms; incomplete at the end, 1.
      fr: Une zone entourée de remparts. Achevée, elle rapporte 2 points par tuile et par blason ; inachevée en fin de partie, 1 point.
      cs: Část krajiny obehnaná hradbami. Dokončené město vynáší 2 body za kartičku i za erb, nedokončené na konci hry po 1 bodu.
    falseFriend:
      en: Many players call a city a “castle”. In the rules, castles come only from expansions.
      fr: Beaucoup de joueurs appellent la ville un « château ». Dans les règles, châteaux et forteresses ne viennent que des extensions.
      cs: Mnozí hráči říkají městu „hrad“. V pravidlech se hrady objevují jen v rozšířeních.
  monastery:
    namedIn: features.monastery
    isA: feature
    rule: base-game.score.monastery
    also: { en: [cloister, church], fr: [monastère, cloître, église], cs: [kostel] }
    definition:
      en: A building in the middle of a tile. It scores 9 points once 8 tiles surround it.
      fr: Un bâtiment au centre d’une tuile. Il rapporte 9 points une fois entouré de 8 tuiles.
      cs: Budova uprostřed kartičky. Jakmile ji obklopí 8 kartiček, vynáší 9 bodů.
    falseFriend:
      en: French swaps the two words. Its “abbaye” is this monastery, and its “monastère” is the [abbey](#term-abbey) of Abbey & Mayor.
      fr: L’anglais inverse les deux mots. Son « monastery » est notre abbaye, et son « abbey » est le [monastère](#term-abbey) de Maires et Monastères.
      cs: Francouzské „abbaye“ znamená klášter, kdežto „monastère“ je [opatství](#term-abbey) z rozšíření Opatství a starosta.
  field:
    namedIn: features.field
    isA: feature
    rule: base-game.field.extent
    also: { en: [farm, meadow, pasture], fr: [champ, prairie], cs: [pole, pastvina] }
    forms: { cs: [luk] }
    definition:
      en: An unbroken stretch of grass. At the end of the game, it scores 3 points per completed city that it borders.
      fr: Une étendue d’herbe d’un seul tenant. En fin de partie, elle rapporte 3 points par ville achevée qu’elle borde.
      cs: Souvislá travnatá plocha. Na konci hry vynáší 3 body za každé dokončené město, se kterým sousedí.
  coat-of-arms:
    name: { en: Coat of arms, fr: Blason, cs: Erb }
    rule: base-game.score.city
    also:
      en: [pennant, shield, banner, crest]
      fr: [bouclier, écusson, armoiries]
      cs: [štít, znak]
    definition:
      en: A small shield on some city segments. It is worth as much as one more tile of that city.
      fr: Un petit écu sur certains segments de ville. Il vaut autant qu’une tuile de plus dans cette ville.
      cs: Malý štít na některých úsecích města. Má stejnou hodnotu jako další kartička tohoto města.
  crossroads:
    name: { en: Crossroads, fr: Carrefour, cs: Křižovatka }
    rule: base-game.score.road
    also: { en: [junction, intersection, village], fr: [croisement, intersection], cs: [rozcestí] }
    definition:
      en: A place where three or four roads meet. Each of them ends there.
      fr: Un endroit où trois ou quatre routes se rencontrent. Chacune d’elles s’y arrête.
      cs: Místo, kde se stýkají tři nebo čtyři cesty. Každá z nich tam končí.
  knight:
    name: { en: Knight, fr: Chevalier, cs: Rytíř }
    isA: meeple
    rule: base-game.meeple.place
    definition: { en: A meeple in a city., fr: Un meeple dans une ville., cs: Družiník ve městě. }
  highwayman:
    name: { en: Highwayman, fr: Brigand, cs: Lupič }
    isA: meeple
    rule: base-game.meeple.place
    also: { en: [thief, robber, traveller], fr: [voleur], cs: [zloděj, loupežník] }
    forms: { en: [highwaymen] }
    definition: { en: A meeple on a road., fr: Un meeple sur une route., cs: Družiník na cestě. }
    falseFriend:
      en: The robber of Count, King & Robber (“brigand” in French too) is a bonus for the longest road, not a meeple.
      fr: Le brigand de Comte, Roi et Brigand n’est pas un meeple, mais un bonus pour la plus longue route.
      cs: Loupeživý baron z rozšíření Král, hrabě a řeka není družiník, ale bonus za nejdelší cestu.
  monk:
    name: { en: Monk, fr: Moine, cs: Mnich }
    isA: meeple
    rule: base-game.meeple.place
    forms: { cs: [mniši] }
    definition:
      en: A meeple in a monastery.
      fr: Un meeple dans une abbaye.
      cs: Družiník v klášteře.
  farmer:
    name: { en: Farmer, fr: Paysan, cs: Sedlák }
    isA: meeple
    rule: base-game.field.place
    also: { en: [peasant], fr: [fermier], cs: [farmář, rolník] }
    definition:
      en: A meeple lying in a field. It stays there, and scores only at the end of the game.
      fr: Un meeple couché dans un pré. Il y reste, et ne rapporte de points qu’en fin de partie.
      cs: Družiník ležící na louce. Zůstává na ní a boduje až na konci hry.
  supply:
    name: { en: Supply, fr: Réserve, cs: Zásoba }
    rule: base-game.meeple.supply
    also: { en: [reserve, stock], fr: [stock], cs: [rezerva] }
    lookalikes: { fr: [réservé, réservée, réservés, réservées] }
    definition:
      en: The figures that you have in hand, ready to be placed. Tokens that belong to nobody lie in a general supply.
      fr: Les pions que vous avez devant vous, prêts à être posés. Les jetons qui ne sont à personne forment une réserve commune.
      cs: Figurky, které máte před sebou připravené k umístění. Žetony, které nikomu nepatří, leží ve společné zásobě.
  majority:
    name: { en: Majority, fr: Majorité, cs: Převaha }
    rule: base-game.score.majority
    also: { cs: [většina, přesila] }
    definition:
      en: Having most meeples on a feature, which wins its points. Tied players each score in full.
      fr: Le fait d’avoir le plus de meeples dans une zone, et donc d’en marquer les points. Les joueurs à égalité en marquent chacun la totalité.
      cs: Nejvyšší počet družiníků na části krajiny; kdo ho má, získá její body. Při shodě získá každý plný počet.
  score-track:
    name: { en: Score track, fr: Piste de score, cs: Počítadlo bodů }
    rule: base-game.setup.meeples
    also: { en: [scoreboard], fr: [plateau de score], cs: [bodovací deska] }
    definition:
      en: The board on which one of your meeples marks your points.
      fr: Le plateau sur lequel l’un de vos meeples indique vos points.
      cs: Deska, na které jeden z vašich družiníků ukazuje vaše body.
  final-scoring:
    name: { en: Final scoring, fr: Évaluation finale, cs: Závěrečné vyhodnocení }
    rule: base-game.end.when
    also: { en: [endgame], fr: [décompte final], cs: [závěrečné bodování] }
    definition:
      en: The scoring after the last turn, first of the incomplete features and then of the fields.
      fr: Le décompte qui suit le dernier tour, d’abord celui des zones inachevées, puis celui des prés.
      cs: Bodování po posledním tahu, nejprve nedokončených částí krajiny a potom luk.
  phase-place-tile:
    name: { en: Placing a tile, fr: Placement d’une tuile, cs: Přiložení kartičky }
    rule: base-game.tile.place
    unmarked: [en, fr, cs]
    definition:
      en: Phase 1 of a turn. You must draw a tile and add it to the landscape.
      fr: La phase 1 du tour. Vous devez piocher une tuile et l’ajouter au paysage.
      cs: První fáze tahu. Musíte si vytáhnout kartičku a přiložit ji ke krajině.
  phase-place-meeple:
    name: { en: Placing a meeple, fr: Pose d’un meeple, cs: Umístění družiníka }
    rule: base-game.meeple.place
    unmarked: [en, fr, cs]
    definition:
      en: Phase 2 of a turn. You may put one meeple on the tile that you have just placed.
      fr: La phase 2 du tour. Vous pouvez poser un meeple sur la tuile que vous venez de placer.
      cs: Druhá fáze tahu. Na právě přiloženou kartičku smíte umístit jednoho družiníka.
  phase-score:
    name: { en: Scoring a feature, fr: Évaluation des zones, cs: Započítání bodů }
    rule: base-game.score.when
    unmarked: [en, fr, cs]
    definition:
      en: Phase 3 of a turn. You must score every road, city and monastery that your tile has completed.
      fr: La phase 3 du tour. Vous devez évaluer toutes les routes, villes et abbayes que votre tuile a achevées.
      cs: Třetí fáze tahu. Musíte vyhodnotit všechny cesty, města a kláštery, které vaše kartička dokončila.
  fan-expansion:
    name: { en: Fan expansion, fr: Extension de fan, cs: Fanouškovské rozšíření }
    definition:
      en: An unofficial expansion, made by players and not by the publisher.
      fr: Une extension non officielle, créée par des joueurs et non par l’éditeur.
      cs: Neoficiální rozšíření, které vytvořili hráči, nikoli vydavatel.

inns-and-cathedrals:
  large-meeple:
    namedIn: figures.large-meeple
    rule: inns-and-cathedrals.large-meeple.strength
    also:
      en: [big meeple, big follower, large follower]
      fr: [gros meeple, grand partisan]
      cs: [velká figurka, velký panáček]
    definition:
      en: A meeple that counts as two for the majority. It does not double the points.
      fr: Un meeple qui compte pour deux dans la majorité. Il ne double pas les points.
      cs: Družiník, který se do převahy počítá za dva. Body nezdvojnásobuje.
  inn:
    namedIn: inns-and-cathedrals.inns
    rule: inns-and-cathedrals.inn.completed
    also: { en: [tavern], fr: [taverne], cs: [hospoda] }
    definition:
      en: A road with an inn scores 2 points per tile when complete, and nothing if it is incomplete at the end.
      fr: Une route avec une auberge rapporte 2 points par tuile une fois achevée, et rien si elle reste inachevée.
      cs: Dokončená cesta s hostincem vynáší 2 body za kartičku, nedokončená na konci hry nic.
  cathedral:
    namedIn: inns-and-cathedrals.cathedrals
    rule: inns-and-cathedrals.cathedral.completed
    also: { cs: [chrám] }
    definition:
      en: A city with a cathedral scores 3 points per tile and per coat of arms when complete, and nothing if it is incomplete at the end.
      fr: Une ville avec une cathédrale rapporte 3 points par tuile et par blason une fois achevée, et rien si elle reste inachevée.
      cs: Dokončené město s katedrálou vynáší 3 body za kartičku i za erb, nedokončené na konci hry nic.

traders-and-builders:
  builder:
    namedIn: figures.builder
    rule: traders-and-builders.builder.place
    also: { fr: [constructeur] }
    definition:
      en: A special figure that joins one of your meeples on a road or in a city. Extend that feature, and you play a second tile.
      fr: Un pion spécial qui rejoint l’un de vos meeples sur une route ou dans une ville. Si vous agrandissez cette zone, vous jouez une seconde tuile.
      cs: Speciální figurka, kterou přidáte ke svému družiníkovi na cestu nebo do města. Když tuto část krajiny zvětšíte, hrajete druhou kartičku.
  double-turn:
    name: { en: Double turn, fr: Double tour, cs: Dvojitý tah }
    rule: traders-and-builders.builder.earn
    also: { en: [extra turn], fr: [tour supplémentaire], cs: [dvojtah, tah navíc] }
    definition:
      en: A turn in which your builder earns you a second tile. It never earns a third.
      fr: Un tour où votre bâtisseur vous vaut une seconde tuile. Il n’en donne jamais une troisième.
      cs: Tah, ve kterém díky staviteli hrajete druhou kartičku. Třetí už nikdy nezískáte.
  pig:
    namedIn: figures.pig
    rule: traders-and-builders.pig.place
    also: { cs: [prase, prasátko, sele] }
    definition:
      en: A special figure that joins one of your farmers. If you score that field, each city is worth 1 more point to you.
      fr: Un pion spécial qui rejoint l’un de vos paysans. Si vous marquez les points de ce pré, chaque ville vous rapporte 1 point de plus.
      cs: Speciální figurka, kterou přidáte ke svému sedlákovi. Pokud za tuto louku bodujete, získáte za každé město o 1 bod více.
  goods:
    namedIn: traders-and-builders.goods
    rule: traders-and-builders.goods.take
    also: { en: [trade goods], fr: [ressources], cs: [suroviny] }
    unmarked: [en]
    definition:
      en: Wine, grain and cloth, shown in some cities. Whoever completes the city takes the tokens; having most of one kind is worth 10 points at the end.
      fr: Le vin, le blé et le tissu qui figurent dans certaines villes. Celui qui achève la ville prend les jetons ; en avoir le plus d’une sorte rapporte 10 points en fin de partie.
      cs: Víno, obilí a látky vyobrazené v některých městech. Žetony bere ten, kdo město dokončí; kdo jich má od jednoho druhu nejvíce, získá na konci 10 bodů.

princess-and-dragon:
  dragon:
    namedIn: figures.dragon
    rule: princess-and-dragon.dragon.flight
    definition:
      en: A neutral figure that moves up to 6 tiles when a dragon tile is placed, and sends home the meeples, builders and pigs in its path.
      fr: Un pion neutre qui parcourt jusqu’à 6 tuiles quand une tuile Dragon est placée, et renvoie dans leur réserve les meeples, bâtisseurs et cochons qu’il rencontre.
      cs: Neutrální figurka, která po přiložení kartičky s drakem projde až 6 kartiček a každého družiníka, stavitele či selátko na své trase vrátí do zásoby.
  volcano:
    name: { en: Volcano, fr: Volcan, cs: Sopka }
    rule: princess-and-dragon.dragon.volcano
    also: { cs: [vulkán] }
    definition:
      en: A tile that brings the dragon to it as soon as it is placed.
      fr: Une tuile sur laquelle le dragon se rend dès qu’elle est placée.
      cs: Kartička, na kterou se hned po přiložení přesune drak.
  fairy:
    namedIn: figures.fairy
    rule: princess-and-dragon.fairy.move
    definition:
      en: A neutral figure that stands beside one meeple. She keeps the dragon off her tile, and earns that meeple’s owner extra points.
      fr: Un pion neutre qui accompagne un meeple. La fée interdit sa tuile au dragon et rapporte des points au propriétaire de ce meeple.
      cs: Neutrální figurka, která stojí u jednoho družiníka. Nepustí na svou kartičku draka a majiteli družiníka přináší body navíc.
  princess:
    namedIn: features.princess
    rule: princess-and-dragon.princess.remove
    definition:
      en: A symbol in a city. When you place it, you may send one meeple home from that city instead of placing a figure.
      fr: Un symbole dans une ville. Quand vous le placez, vous pouvez renvoyer un meeple de cette ville au lieu de poser un pion.
      cs: Symbol ve městě. Když ho přiložíte, smíte místo umístění figurky vrátit jednoho družiníka z tohoto města jeho majiteli.
  portal:
    namedIn: princess-and-dragon.portals
    rule: princess-and-dragon.portal.place
    also: { en: [magic gate], fr: [passage magique], cs: [portál] }
    definition:
      en: When you place a portal tile, you may put your meeple on an unoccupied, incomplete feature of another tile.
      fr: Quand vous placez une tuile avec un portail, vous pouvez poser votre meeple sur une zone libre et inachevée d’une autre tuile.
      cs: Když přiložíte kartičku s kouzelnou bránou, smíte družiníka umístit na neobsazenou a nedokončenou část krajiny na jiné kartičce.

tower:
  tower:
    namedIn: features.tower
    rule: tower.build.floor
    unmarked: [fr]
    definition:
      en: A stack of floors on a tower foundation. Adding a floor lets you capture a meeple in the same row or column, as many tiles away as the tower has floors, or fewer.
      fr: Une pile d’étages sur des fondations. Ajouter un étage permet de capturer un meeple de la même rangée ou colonne, jusqu’à une tuile de distance par étage.
      cs: Patra postavená na základech věže. Kdo přidá patro, smí zajmout družiníka ve stejné řadě či sloupci, nejvýše tolik kartiček daleko, kolik má věž pater.
    falseFriend:
      en: In French, “la tour” is the tower, but “le tour” is a player’s turn.
      fr: Ne confondez pas la tour (« tower » en anglais) et le tour de jeu (« turn »).
      cs: Francouzské „la tour“ je věž, ale „le tour“ je tah hráče.
  floor:
    name: { en: Floor, fr: Étage, cs: Patro }
    rule: tower.setup.floors
    also: { en: [tower piece, storey], cs: [díl věže, poschodí] }
    forms: { cs: [pater] }
    definition:
      en: One piece of a tower. Each player has a few, and never gets them back.
      fr: Un élément de tour. Chaque joueur en a quelques-uns, et ne les récupère jamais.
      cs: Jeden díl věže. Každý hráč jich má několik a zpět je už nedostane.
  prisoner:
    name: { en: Prisoner, fr: Prisonnier, cs: Zajatec }
    rule: tower.capture.prisoner
    also: { en: [captive, hostage], fr: [otage], cs: [vězeň] }
    definition:
      en: A meeple that another player has captured with a tower. It comes back by an exchange or a ransom.
      fr: Un meeple qu’un autre joueur a capturé grâce à une tour. Il revient par un échange ou contre une rançon.
      cs: Družiník, kterého jiný hráč zajal pomocí věže. Vrátí se výměnou nebo za výkupné.
  ransom:
    name: { en: Ransom, fr: Rançon, cs: Výkupné }
    rule: tower.prisoner.ransom
    definition:
      en: The 3 points that you may pay a captor, once in your turn, to get one prisoner back.
      fr: Les 3 points que vous pouvez verser à un adversaire, une fois pendant votre tour, pour récupérer un prisonnier.
      cs: Tři body, které smíte jednou za svůj tah zaplatit soupeři, aby vám vrátil jednoho zajatce.

abbey-and-mayor:
  abbey:
    namedIn: features.abbey
    rule: abbey-and-mayor.abbey.place
    definition:
      en: A tile that you may play instead of drawing one, in a hole with tiles on all four sides. It scores like a monastery.
      fr: Une tuile que vous pouvez jouer au lieu de piocher, dans un trou bordé de tuiles sur ses quatre côtés. Elle s’évalue comme une abbaye.
      cs: Kartička, kterou smíte místo tažení nové vložit do díry obklopené kartičkami ze všech čtyř stran. Boduje se jako klášter.
    falseFriend:
      en: French calls it “monastère”, and keeps “abbaye” for the base game’s [monastery](#term-monastery).
      fr: C’est l’« abbey » des règles anglaises. Leur « monastery » est l’[abbaye](#term-monastery) du jeu de base.
      cs: Francouzsky se mu říká „monastère“; slovo „abbaye“ označuje [klášter](#term-monastery) ze základní hry.
  mayor:
    namedIn: figures.mayor
    rule: abbey-and-mayor.mayor.place
    definition:
      en: A meeple for cities only. For the majority, it counts as one meeple per coat of arms in its city.
      fr: Un meeple réservé aux villes. Pour la majorité, il vaut autant de meeples que sa ville compte de blasons.
      cs: Družiník, který smí jen do města. Do převahy se počítá za tolik družiníků, kolik je ve městě erbů.
  wagon:
    namedIn: figures.wagon
    rule: abbey-and-mayor.wagon.place
    also: { en: [cart], fr: [charrette], cs: [vozík, povoz] }
    forms: { cs: [vozu, vozem, vozy, voze, vozů, vozům, vozech] }
    definition:
      en: A meeple for roads, cities and monasteries. Once scored, it may move on to a nearby feature that is unoccupied and incomplete.
      fr: Un meeple pour les routes, les villes et les abbayes. Après l’évaluation, il peut gagner une zone voisine libre et inachevée.
      cs: Družiník pro cesty, města a kláštery. Po vyhodnocení smí přejet na blízkou neobsazenou a nedokončenou část krajiny.
  barn:
    namedIn: figures.barn
    rule: abbey-and-mayor.barn.place
    also: { cs: [statek] }
    definition:
      en: A figure placed in a field, where four tiles meet. The farmers there score at once and go home; the barn scores 4 points per completed city at the end.
      fr: Un pion posé dans un pré, à la jonction de quatre tuiles. Les paysans de ce pré marquent aussitôt leurs points et retournent dans leur réserve ; la grange rapporte 4 points par ville achevée en fin de partie.
      cs: Figurka, která se staví na louku v místě styku čtyř kartiček. Tamní sedláci hned bodují a vracejí se; stodola vynáší na konci 4 body za dokončené město.

abbot:
  abbot:
    namedIn: figures.abbot
    rule: abbot.abbot.place
    definition:
      en: A meeple for monasteries and gardens only. Instead of placing a figure, you may take it back and score it early.
      fr: Un meeple réservé aux abbayes et aux jardins. Au lieu de poser un pion, vous pouvez le reprendre et marquer ses points sans attendre.
      cs: Družiník, který smí jen do kláštera nebo do zahrady. Místo umístění figurky si ho smíte vzít zpět a hned za něj bodovat.
  garden:
    namedIn: features.garden
    isA: feature
    rule: abbot.garden.score
    definition:
      en: A feature that only an abbot may occupy. It is completed and scored like a monastery.
      fr: Une zone que seul un abbé peut occuper. Elle s’achève et s’évalue comme une abbaye.
      cs: Část krajiny, kterou smí obsadit jen opat. Dokončuje se a boduje jako klášter.

river-1:
  river:
    namedIn: features.river
    rule: river-1.tile.first
    definition:
      en: A run of tiles that is laid before all the others. No figure may stand on the river itself.
      fr: Une suite de tuiles placées avant toutes les autres. Aucun pion ne peut être posé sur la rivière elle-même.
      cs: Řada kartiček, které se přikládají před všemi ostatními. Na samotné řece nesmí stát žádná figurka.
  spring:
    name: { en: Spring, fr: Source, cs: Pramen }
    rule: river-1.setup.spring
    also: { en: [river source] }
    unmarked: [fr, cs]
    definition:
      en: The first tile of the river. It replaces the start tile.
      fr: La première tuile de la rivière. Elle remplace la tuile de départ.
      cs: První kartička řeky. Nahrazuje startovní kartičku.
  lake:
    name: { en: Lake, fr: Lac, cs: Jezero }
    rule: river-1.tile.lake
    definition:
      en: The tile that ends the river.
      fr: La tuile qui termine la rivière.
      cs: Kartička, kterou řeka končí.

river-2:
  fork:
    name: { en: Fork, fr: Embranchement, cs: Rozvětvení }
    rule: river-2.tile.fork
    also: { fr: [fourche, bifurcation], cs: [rozdvojení] }
    definition:
      en: The tile that splits the river into two branches. It is laid straight after the spring.
      fr: La tuile qui divise la rivière en deux bras. Elle se place juste après la source.
      cs: Kartička, která dělí řeku na dvě ramena. Přikládá se hned po prameni.
  pig-herd:
    name: { en: Pig herd, fr: Troupeau de cochons, cs: Stádo prasat }
    rule: river-2.score.pig-herd
    definition:
      en: A symbol in a field. The farmers who score that field get 1 more point per city.
      fr: Un symbole dans un pré. Les paysans qui remportent ce pré marquent 1 point de plus par ville.
      cs: Symbol na louce. Sedláci, kteří za tuto louku bodují, získají za každé město o 1 bod více.

phantom:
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

ghosts-castles-and-cemeteries:
  ghost:
    namedIn: figures.ghost
    unmarked: [fr]
    definition:
      en: A figure that belongs to no player and haunts a meeple.
      fr: Un pion qui n’appartient à aucun joueur et qui hante un meeple.
      cs: Figurka, která nepatří žádnému hráči a straší družiníka.
    falseFriend:
      en: It is not the [phantom](#term-phantom), though French calls both “fantôme”.
      fr: Ce n’est pas le [meeple translucide](#term-phantom) de l’extension Le Fantôme. L’anglais distingue « ghost » et « phantom ».
      cs: Není to [fantom](#term-phantom), i když francouzština říká oběma „fantôme“.

gifts:
  synod-card:
    name: { en: Synod, fr: Synode, cs: Církevní sjezd }
    rule: covid-19.with.gifts.cards
    definition:
      en: A gift card that lets you put a meeple in an incomplete monastery.
      fr: Une carte Présent qui permet de poser un meeple dans une abbaye inachevée.
      cs: Karta dárku, která dovoluje umístit družiníka do nedokončeného kláštera.
  change-position-card:
    name: { en: Change Position, fr: Debout/Couché, cs: Změna postavení }
    rule: covid-19.with.gifts.cards
    definition:
      en: A gift card that turns one of your standing meeples into a farmer on the same tile, or the reverse.
      fr: Une carte Présent qui fait de l’un de vos meeples debout un paysan sur la même tuile, ou l’inverse.
      cs: Karta dárku, která z vašeho stojícího družiníka udělá sedláka na téže kartičce, nebo naopak.

covid-19:
  infection-token:
    name: { en: Infection token, fr: Jeton Infection, cs: Žeton nákazy }
    rule: covid-19.infection.feature
    also: { en: [virus token], fr: [jeton virus], cs: [žeton viru] }
    definition:
      en: One of 20 tokens. It infects the whole feature on which it lies.
      fr: L’un des 20 jetons de l’extension. Il infecte toute la zone où il se trouve.
      cs: Jeden z 20 žetonů. Zamoří celou část krajiny, na které leží.
  infected-area:
    name: { en: Infected area, fr: Zone infectée, cs: Zamořená oblast }
    rule: covid-19.test.when
    also: { en: [infected feature] }
    definition:
      en: A feature that holds at least one infection token. Living figures that come to be on it must take a test.
      fr: Une zone qui porte au moins un jeton Infection. Les pions vivants qui viennent à s’y trouver doivent passer un test.
      cs: Část krajiny, na které leží alespoň jeden žeton nákazy. Živé figurky, které se na ní ocitnou, musí na test.
  test-card:
    name: { en: Test card, fr: Carte de test, cs: Testovací karta }
    rule: covid-19.test.draw
    also: { en: [testing card] }
    definition:
      en: One of 30 cards, drawn to learn what becomes of a figure on an infected feature.
      fr: L’une des 30 cartes que l’on pioche pour connaître le sort d’un pion dans une zone infectée.
      cs: Jedna z 30 karet, které rozhodují o osudu figurky v zamořené oblasti.
    falseFriend:
      en: In Czech, “karta” is a card, but “kartička” is a tile.
      fr: En tchèque, « karta » est une carte, mais « kartička » est une tuile.
      cs: Karta není kartička. Anglicky je karta „card“, kdežto kartička „tile“.
  test-negative:
    name: { en: Negative, fr: Négatif, cs: Negativní }
    rule: covid-19.test.negative
    definition:
      en: The test card that leaves the figure where it is.
      fr: La carte de test qui laisse le pion en place.
      cs: Testovací karta, po které figurka zůstává na místě.
  test-positive:
    name: { en: Positive, fr: Positif, cs: Pozitivní }
    rule: covid-19.test.positive
    definition:
      en: The test card that sends the figure back to its owner’s supply.
      fr: La carte de test qui renvoie le pion dans la réserve de son propriétaire.
      cs: Testovací karta, po které se figurka vrací do zásoby svého majitele.
  test-death:
    name: { en: Death, fr: Mort, cs: Úmrtí }
    rule: covid-19.test.death
    also: { fr: [décès], cs: [smrt] }
    definition:
      en: The test card that removes the figure for the rest of the game.
      fr: La carte de test qui élimine le pion jusqu’à la fin de la partie.
      cs: Testovací karta, po které figurka až do konce partie opouští hru.

plague:
  plague-tile:
    name: { en: Plague tile, fr: Tuile Peste, cs: Morová kartička }
    rule: plague.outbreak.token
    definition:
      en: One of 6 tiles on which the plague breaks out. It never takes a flea.
      fr: L’une des 6 tuiles sur lesquelles la peste se déclare. Elle ne reçoit jamais de Puce.
      cs: Jedna ze 6 kartiček, na kterých propuká mor. Blecha se na ni nikdy nepokládá.
  outbreak:
    name: { en: Outbreak, fr: Épidémie, cs: Morové hejno }
    rule: plague.outbreak.token
    also: { en: [outbreak token], fr: [marqueur Épidémie, foyer], cs: [ohnisko] }
    definition:
      en: The numbered token on a plague tile. Fleas spread from it until it is eradicated.
      fr: Le marqueur numéroté d’une tuile Peste. Les Puces se propagent à partir de lui jusqu’à son éradication.
      cs: Očíslovaný žeton na morové kartičce. Dokud není hejno vymýceno, šíří se od něj blechy.
  flea:
    name: { en: Flea, fr: Puce, cs: Blecha }
    rule: plague.spread.victims
    forms: { cs: [bleše] }
    definition:
      en: One of 18 tokens that carry the plague. The figures on its tile go home without scoring.
      fr: L’un des 18 jetons qui portent la peste. Les pions de sa tuile retournent dans leur réserve sans rien rapporter.
      cs: Jeden z 18 žetonů, které přenášejí mor. Figurky z kartičky s blechou se bez bodů vracejí do zásob.
  active-flea:
    name: { en: Active flea, fr: Puce active, cs: Aktivní blecha }
    rule: plague.region.wake
    definition:
      en: A flea connected to an active outbreak, directly or through other fleas. The plague can spread from it.
      fr: Une Puce reliée à une Épidémie active, directement ou par d’autres Puces. La peste peut se propager à partir d’elle.
      cs: Blecha spojená s aktivním morovým hejnem, ať přímo, nebo přes jiné blechy. Mor se od ní může šířit.
  latent-flea:
    name: { en: Latent flea, fr: Puce inactive, cs: Neaktivní blecha }
    rule: plague.region.isolate
    also: { en: [inactive flea, dormant flea] }
    definition:
      en: A flea connected to no active outbreak. It spreads nothing, but still blocks a flight.
      fr: Une Puce qui n’est reliée à aucune Épidémie active. Elle ne propage rien, mais barre toujours la fuite.
      cs: Blecha, která není spojená s žádným aktivním morovým hejnem. Mor nešíří, ale útěku stále brání.
  active-region:
    name: { en: Active region, fr: Région de peste active, cs: Aktivní morová oblast }
    rule: plague.region.merge
    definition:
      en: An active outbreak, with all the fleas connected to it.
      fr: Une Épidémie active, avec toutes les Puces qui lui sont reliées.
      cs: Aktivní morové hejno se všemi blechami, které jsou s ním spojené.
  plague-spread:
    name: { en: Spreading the plague, fr: Propagation de la peste, cs: Šíření moru }
    rule: plague.spread.duty
    definition:
      en: Placing one flea beside an active region. After the first outbreak, you must do so once a turn if you can.
      fr: La pose d’une Puce à côté d’une région de peste active. Après la première Épidémie, vous devez en poser une par tour si c’est possible.
      cs: Položení jedné blechy vedle aktivní morové oblasti. Po prvním propuknutí moru to musíte udělat jednou za tah, pokud to jde.
  flight:
    name: { en: Flight, fr: Fuite, cs: Útěk před morem }
    rule: plague.flight.once
    also: { en: [flee, escape], fr: [fuir], cs: [útěk, utéct] }
    definition:
      en: Moving one of your figures along its road, city or field, away from the plague. You may do so once a turn.
      fr: Le déplacement de l’un de vos pions le long de sa route, de sa ville ou de son pré, pour échapper à la peste. Vous pouvez le faire une fois par tour.
      cs: Přesun jedné vaší figurky pryč od moru, a to v rámci její cesty, města nebo louky. Smíte ho provést jednou za tah.
  eradication:
    name: { en: Eradication, fr: Éradication, cs: Vymýcení }
    rule: plague.eradication.lowest
    also: { en: [eradicate], fr: [éradiquer], cs: [vymýtit] }
    definition:
      en: The end of an outbreak. Its token is turned over, and its tile is safe for good.
      fr: La fin d’une Épidémie. Son marqueur est retourné, et sa tuile est sûre pour de bon.
      cs: Zánik morového hejna. Jeho žeton se otočí a kartička je už natrvalo bezpečná.
