"""The board: a scene is painted on two canvases, and an overlay takes all input."""
