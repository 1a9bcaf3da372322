// Tells a browser that it is too old. In the JavaScript of 2009, so that it runs in all of them.
(function () {
  var firefox = /Firefox\/(\d+)/.exec(navigator.userAgent);
  var isRecent =
    "structuredClone" in window && // Safari 15.4
    "MathMLElement" in window && // Chrome 109
    !(firefox && Number(firefox[1]) < 115);
  if (isRecent) return;

  var root = document.documentElement;
  var isSite = Boolean(document.querySelector("[name=jeux-version]")); // Pyodide needs more
  var needed = isSite ? "iPadOS&nbsp;16.4, Chrome&nbsp;112" : "iPadOS&nbsp;15.4, Chrome&nbsp;109";
  root.setAttribute("data-too-old", "");
  document.addEventListener("readystatechange", function () {
    if (document.readyState !== "interactive") return;
    var card = document.createElement("div");
    card.className = "jeux-card jeux-too-old";
    card.setAttribute("role", "alert");
    card.innerHTML =
      "<p><b>Ce navigateur est trop ancien pour afficher les jeux.</b> Tu peux lire les règles, et prévenir ton enseignant.</p>" +
      "<p>Il faut " +
      needed +
      ", Firefox&nbsp;115 ou une version plus récente.</p>" +
      '<button type="button" class="jeux-button">Essayer quand même</button>';
    card.getElementsByTagName("button")[0].onclick = function () {
      root.removeAttribute("data-too-old");
      document.body.removeChild(card);
    };
    document.body.insertBefore(card, document.querySelector("main"));
  });
})();
