upkeep:
  changed: Last changed on {date}.
  edit: Edit this page
  outdated: The original of this rule has changed since this translation was last looked at.
  original: Read the original
