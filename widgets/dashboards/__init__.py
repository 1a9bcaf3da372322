"""Serving the notebooks: the Voilà launcher and template, the home page, JupyterLab and Binder."""
