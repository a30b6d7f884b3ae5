// 404.html asks for this at every depth, since it cannot know where the site's root is. The nearest one wins.
window.tutorRoot ??= (() => {
  const root = new URL("../../", document.currentScript.src);
  const to = location.href.slice(root.href.length);
  document.getElementById("home").href = root;
  if (document.currentScript.dataset.sections.split(" ").includes(to.split("/")[0])) location.replace(`${root}open/?${new URLSearchParams({ to })}`);
  return root;
})();
