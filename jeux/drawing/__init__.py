"""The shared look: colours, cards, buttons and marks as shapes, and scenes as SVG."""
