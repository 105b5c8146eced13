figure:
  builder: { name: bâtisseur, a: un bâtisseur, role: le bâtisseur, placed: son bâtisseur }
  pig: { name: cochon, a: un cochon, role: le cochon, placed: son cochon }
