"""What any host sends to a browser: the scripts and styles, by feature, and the pages."""
