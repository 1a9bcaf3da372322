// The least that JupyterLab takes for an extension. It brings in the dashboards' stand-ins, which Voilà serves.
(window._JUPYTERLAB ??= {})["jeux-de-classe"] = {
  init() {
    const { baseUrl } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
    return import(`${baseUrl}voila/templates/jeux/static/standins.js`);
  },
};
