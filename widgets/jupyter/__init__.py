"""The Jupyter host: the widgets, the Voilà template and server, JupyterLab and Binder."""
