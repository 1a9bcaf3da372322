// The least that JupyterLab takes for an extension. It brings in the dashboards' stand-ins, which Voilà serves.
(window._JUPYTERLAB ??= {})["jeux-de-classe"] = {
  // Not import(): only an element holds back the page's load event, without which JupyterLab never starts.
  init: () =>
    new Promise((done) => {
      const { baseUrl } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
      const src = `${baseUrl}voila/templates/jeux/static/standins.js`;
      document.head.append(Object.assign(document.createElement("script"), { src, onload: done, onerror: done }));
    }),
};
