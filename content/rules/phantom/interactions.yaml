- id: phantom.with.portal
  needs: { all: [princess-and-dragon.portals] }
  notes:
    - id: phantom.with.portal.one-figure
      authority: community
      title:
        en: One figure through each portal
        fr: Un seul pion par portail
        cs: Každou bránou jen jedna figurka
      text:
        en: Either your first figure or your phantom may use a [magic portal](/rules/princess-and-dragon/#princess-and-dragon.portal.place), but not both.
        fr: Votre premier pion ou votre fantôme peut emprunter un [portail magique](/rules/princess-and-dragon/#princess-and-dragon.portal.place), mais pas les deux.
        cs: '[Kouzelnou bránou](/rules/princess-and-dragon/#princess-and-dragon.portal.place) smí projít buď vaše první figurka, nebo fantom, ne však oba.'
      examples: [portal]

- id: phantom.with.princess
  needs: { all: [princess-and-dragon.princess] }
  notes:
    - id: phantom.with.princess.no-phantom
      authority: community
      title:
        en: No phantom after the princess
        fr: Pas de fantôme après la princesse
        cs: Po princezně fantom nesmí
      text:
        en: If you [have the princess remove a knight](/rules/princess-and-dragon/#princess-and-dragon.princess.remove), you may not place your phantom afterwards. If you do not use her, you may place him as usual.
        fr: Si vous [faites renvoyer un chevalier par la princesse](/rules/princess-and-dragon/#princess-and-dragon.princess.remove), vous ne pouvez pas poser votre fantôme ensuite. Si vous ne faites pas appel à elle, vous pouvez le poser comme d’habitude.
        cs: Pokud [pomocí princezny odeberete rytíře](/rules/princess-and-dragon/#princess-and-dragon.princess.remove), nesmíte už potom umístit fantoma. Když ji nepoužijete, smíte ho umístit jako obvykle.
      examples: [princess]

- id: phantom.with.tower
  needs: { all: [tower] }
  notes:
    - id: phantom.with.tower.on-top
      authority: community
      title:
        en: The phantom on a tower
        fr: Le fantôme sur une tour
        cs: Fantom na věži
      text:
        en: Your phantom may stand on any open tower with at least one floor, even one that you have just built up.
        fr: Votre fantôme peut se poster sur toute tour ouverte d’au moins un étage, même si vous venez de la surélever.
        cs: Fantoma smíte postavit na kteroukoli otevřenou věž s alespoň jedním patrem, i na tu, kterou jste právě zvýšili.
      examples: [tower]

- id: phantom.with.tower-portal
  needs: { all: [tower, princess-and-dragon.portals] }
  notes:
    - id: phantom.with.tower-portal.free
      authority: community
      title:
        en: Climbing a tower leaves the portal free
        fr: Monter sur une tour laisse le portail libre
        cs: Výstup na věž bránu nespotřebuje
      text:
        en: A figure needs no portal to reach a tower. One of your two figures may therefore stand on a tower while the other uses the portal.
        fr: Un pion n’a pas besoin de portail pour gagner une tour. L’un de vos deux pions peut donc se poster sur une tour pendant que l’autre emprunte le portail.
        cs: Na věž se figurka dostane i bez brány. Jedna z vašich dvou figurek se tedy smí postavit na věž a druhá projít bránou.
