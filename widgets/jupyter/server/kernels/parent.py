"""Imported once, by the process from which kernels are forked. All that it loads is shared by all of them."""

import gc
from importlib import import_module

import jeux
from widgets.jupyter.server.kernels import inside

inside.import_ahead()
for module in ("widgets.cli.commands", *(entry.module for entry in jeux.CATALOGUE)):
    import_module(module)
gc.collect()
gc.freeze()  # a collection would write to every page, and so copy it
