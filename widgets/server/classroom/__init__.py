"""What `jeux classe` adds: the class code, its address, and the page to project."""
