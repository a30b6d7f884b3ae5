// The `share` macro of templates/parts.html. Only the browser knows the address that it reached this site by.
(() => {
  // Copies text that is already selected, and gives whether that worked. Without HTTPS there is only the older way.
  window.tutorCopy = async (text) => await navigator.clipboard?.writeText(text).then(() => true, () => false) || document.execCommand("copy");

  const showLink = async (link, address) => {
    const box = link.nextElementSibling;
    const [status, field] = box.children;
    box.hidden = false;
    field.value = address;
    field.select();
    status.textContent = await tutorCopy(address) ? "The link is copied." : "Copy this link:";
  };

  document.addEventListener("click", (event) => {
    const link = event.target.closest("[data-share]");
    if (!link) return;
    event.preventDefault();
    const address = window.tutorRouter?.reachable(link.href) ?? link.href;
    if (!navigator.share) return showLink(link, address);
    navigator.share({ title: document.title, url: address }).catch((error) => error.name === "AbortError" || showLink(link, address));
  });
})();
