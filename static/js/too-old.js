// A classic ES5 script, so that it runs where the modules cannot even be parsed.
window.addEventListener("load", function showIfNothingStarted() {
  var notice = document.getElementById("too-old");
  if (notice && !document.documentElement.getAttribute("data-started")) {
    notice.removeAttribute("hidden");
  }
});
