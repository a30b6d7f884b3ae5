// The codes for putting a lesson on another website. Only the browser knows the address that it reached this site by.
(() => {
  const { guessedRoot } = document.getElementById("embed-codes").dataset;
  if (guessedRoot) {
    const root = new URL(".", new URL(document.documentElement.dataset.root, location.href));
    const isLocal = /^(|localhost|.*\.local|\[::1\]|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+)$/.test(root.hostname);
    document.getElementById("unpublished").hidden = !isLocal;
    for (const box of document.querySelectorAll("textarea")) {
      if (root.protocol !== "file:") box.textContent = box.value.replace(guessedRoot, () => root.href);
    }
  }

  for (const button of document.querySelectorAll("[data-copy]")) {
    const [box, , status] = button.closest(".field").children;
    button.hidden = false;
    button.addEventListener("click", async () => {
      box.select();
      status.textContent = await tutorCopy(box.value) ? "The code is copied." : "The code is selected. Now copy it.";
    });
  }

  const asked = document.getElementById(location.hash.slice(1))?.closest("details");
  if (asked) Object.assign(asked, { open: true }).scrollIntoView({ block: "center" });
})();
