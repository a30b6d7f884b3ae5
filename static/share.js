// The `share` macro of templates/parts.html. Only the browser knows the address that it reached this site by.
(() => {
  const showLink = async (link) => {
    const box = link.nextElementSibling;
    const [status, field] = box.children;
    box.hidden = false;
    field.value = link.href;
    field.select();
    try {
      await navigator.clipboard.writeText(link.href);
      status.textContent = "The link is copied.";
    } catch { // a site on the local network has no clipboard
      status.textContent = "Copy this link:";
    }
  };

  document.addEventListener("click", (event) => {
    const link = event.target.closest("[data-share]");
    if (!link) return;
    event.preventDefault();
    if (!navigator.share) return showLink(link);
    navigator.share({ title: document.title, url: link.href }).catch((error) => error.name === "AbortError" || showLink(link));
  });
})();
