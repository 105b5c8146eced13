offline:
  ready: The English pages are saved on this device, and work without a connection.
  update: A new version is ready. It takes over once you close the site.
  reload: Use it now
  blocked: Close the site’s other tabs first.
