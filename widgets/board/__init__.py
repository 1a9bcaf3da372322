"""The board: ipycanvas paints a scene, and an overlay takes all input."""
