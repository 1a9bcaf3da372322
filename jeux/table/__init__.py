"""All that happens on a page, whichever host shows it: the referee, the screen, and the presenters."""
