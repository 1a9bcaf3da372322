"""`jeux site`: the whole collection as a folder of files, with its Python under Pyodide in a worker."""
