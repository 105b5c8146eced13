offline:
  ready: Les pages en français sont enregistrées sur cet appareil et fonctionnent sans connexion.
  update: Une nouvelle version est prête. Elle prendra le relais quand vous aurez fermé le site.
  reload: L’utiliser maintenant
  blocked: Fermez d’abord les autres onglets du site.
