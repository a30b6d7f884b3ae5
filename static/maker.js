// The lesson editor. Taps and typed words wait in a queue, and each is sent with the draft that the one before it left.
//
// A change in the queue may have:
//   do, address, boxes  a button's action, where it posts, and what the boxes held
//   fields, isTyping    the fields that changed, and whether by typing
//   moves               whether it may leave this step
//   opens               a kept draft to switch to first
//   view                the step and stage that it is for, if not those on show
//   isRedraw            whether it only shows what another tab has done
(() => {
  const form = document.getElementById("maker");
  const byId = (id) => document.getElementById(id);
  const [session, drawing] = [tutorSession, tutorDrawing];
  const TYPING_PAUSE_MS = 500;
  const RETRY_MS = 3000;
  const MOST_FILE_BYTES = 40_000;

  const queue = [];
  let typed = {}; // fields that have changed since the last one joined the queue
  let refused = {}; // fields that were not taken, which stay on show until their step is left
  let typingTimer;
  let linkToFollow = null; // once the queue is empty

  const unsentFields = () => Object.assign({}, refused, ...queue.map((change) => change.fields), typed);

  // Sending

  const post = (address, fields) => new Promise((resolve) => {
    const request = new XMLHttpRequest(); // on a built site, this asks Python
    request.open("POST", address);
    request.timeout = 60_000;
    request.setRequestHeader("Content-Type", "application/x-www-form-urlencoded");
    request.setRequestHeader("HX-Request", "true");
    request.onload = request.onerror = request.ontimeout = () => resolve(request);
    request.send(new URLSearchParams(fields).toString());
  });

  async function postUntilAnswered(address, fields) {
    for (;;) {
      const reply = await post(address, fields);
      if (![0, 502, 503, 504].includes(reply.status) || !form.isConnected) return reply;
      tutorTrouble.trouble("The site is not answering. Your changes are waiting, and will go through when it does.");
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }

  function follow(href, download) {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }, download && { download, target: "_self" }));
    link.click();
    link.remove();
  }

  function takePage(fresh, change) {
    if (change.moves) refused = {};
    for (const name in change.fields) delete refused[name];
    if ("unsaved" in fresh.dataset) Object.assign(refused, change.fields);
    session.take(fresh, change);
    drawing.draw(fresh, change, unsentFields());
  }

  function takeReply(reply, change) {
    const [attachment, redirect] = ["Content-Disposition", "HX-Redirect"].map((name) => reply.getResponseHeader(name));
    tutorTrouble.trouble("");
    if (reply.status !== 200) {
      Object.assign(refused, change.fields);
      tutorTrouble.trouble(tutorTrouble.problemIn(reply.responseText) || "That did not work. Reload the page and try again.");
    } else if (attachment) {
      follow(URL.createObjectURL(new Blob([reply.responseText])), attachment.match(/filename="(.*)"/)[1]);
    } else if (redirect) {
      session.keep();
      follow(redirect);
    } else {
      takePage(new DOMParser().parseFromString(reply.responseText, "text/html").getElementById("maker"), change);
    }
    if ((change.fields || change.moves) && tutorDrafts.find(session.id)?.words) session.keepWords(unsentFields());
  }

  // Says whether another tab has changed the draft, and puts what that calls for at the head of the queue.
  function catchUp() {
    const changes = session.followOtherTabs();
    if (changes) queue.unshift(...changes);
    return Boolean(changes);
  }

  function switchDraft(change) {
    change.fields = { ...session.switchTo(tutorDrafts.find(change.opens.id) ?? change.opens), ...change.fields };
    typed = {};
  }

  async function work() {
    while (queue.length) {
      if (queue[0].opens) switchDraft(queue[0]);
      catchUp();
      drawing.showWaiting(queue);
      const reply = await postUntilAnswered(queue[0].address ?? "./", session.requestFor(queue[0]));
      if (!form.isConnected) return; // a built site has put another page in this window
      if (!catchUp()) takeReply(reply, queue.shift());
    }
    drawing.showWaiting(queue);
    const link = linkToFollow;
    linkToFollow = null;
    if (link?.isConnected) link.click();
  }

  function enqueue(change) {
    queue.push(change);
    if (queue.length === 1) work();
    else drawing.showWaiting(queue);
  }

  function sendTyped(isTyping = true) {
    clearTimeout(typingTimer);
    const fields = typed;
    typed = {};
    if (Object.keys(fields).length) enqueue({ fields, isTyping });
  }

  // Listening

  form.addEventListener("input", ({ target }) => {
    if (!target.name) return;
    if (!drawing.isField(target)) return session.keepBoxes({ [target.name]: target.value });
    const isTyping = drawing.isTextBox(target);
    if (!isTyping) sendTyped();
    typed[target.name] = target.value;
    if (!isTyping) return sendTyped(false);
    session.keepWords(unsentFields());
    clearTimeout(typingTimer);
    typingTimer = setTimeout(sendTyped, TYPING_PAUSE_MS);
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter ?? byId("keep");
    sendTyped();
    const boxes = drawing.boxValues();
    const isImpatient = queue.at(-1)?.do === button.value && JSON.stringify(queue.at(-1).boxes) === JSON.stringify(boxes);
    if (isImpatient && !("repeats" in button.dataset)) return;
    enqueue({ do: button.value, address: button.getAttribute("formaction"), boxes, moves: "moves" in button.dataset });
  });

  // The second half of a double click would undo the first, or land on whatever the first brought in.
  let lastTap = {};
  function isStrayTap(event, control) {
    const isOnTheSame = control.id === lastTap.id;
    const isDouble = event.detail === 2 && (isOnTheSame || Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < 8);
    lastTap = { id: control.id, x: event.x, y: event.y };
    return isDouble && !(isOnTheSame && "repeats" in control.dataset);
  }

  function onLink(event, link) {
    if (link.hash && link.href === location.href) return openFromAddress();
    if (!event.isTrusted) return;
    sendTyped();
    if (link.id === "other-rules") session.keep();
    if (!queue.length) return;
    event.preventDefault(); // the link holds the draft, so it must wait for the changes on their way
    event.stopPropagation();
    linkToFollow = link;
  }

  form.addEventListener("click", (event) => {
    const control = event.target.closest("button[name=do], a[href]");
    if (!control) return;
    const isStray = isStrayTap(event, control);
    if (control.matches("a")) onLink(event, control);
    else if (isStray) event.preventDefault();
  });

  form.addEventListener("change", async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    if (file.size > MOST_FILE_BYTES) return tutorTrouble.trouble(`The editor opens files of up to ${MOST_FILE_BYTES / 1000} kB, and that one is larger.`);
    const bytes = String.fromCharCode(...new Uint8Array(await file.arrayBuffer()));
    const address = /^steps:/m.test(bytes) ? "./" : "coach"; // a hand needs the coach, which a built site must download
    target.value = "";
    sendTyped();
    enqueue({ do: "upload", address, boxes: { upload: btoa(bytes) }, moves: true });
  });

  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || drawing.isTextBox(event.target)) return;
    event.preventDefault();
    byId(event.shiftKey ? "do-redo" : "do-undo").click();
  });

  function onOtherTabs() {
    if (!queue.length && catchUp()) work();
    else drawing.listDrafts();
  }
  addEventListener("storage", onOtherTabs);
  addEventListener("pageshow", ({ persisted }) => persisted && onOtherTabs());

  // Opening

  function openFromAddress() {
    const draft = session.draftInAddress();
    const rules = new URLSearchParams(location.search).has("own-rules") && byId("field-rules");
    sendTyped();
    if (draft) enqueue({ opens: draft, fields: rules ? { "set:rules": rules.value } : {}, moves: true });
    else if (session.id) session.showAddress();
    else if (/^#[a-z0-9]{6}$/.test(location.hash)) tutorTrouble.trouble("That draft is not in this browser. To move one between devices, use its link or its file.");
  }
  addEventListener("hashchange", openFromAddress);

  if (location.search && !("fromLink" in form.dataset)) return; // a built site is about to make this page again
  drawing.fillBoxes();
  openFromAddress();
  drawing.showWaiting(queue);
})();
