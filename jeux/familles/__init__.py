"""The games, by family. The module of each one names its class `GAME`."""
