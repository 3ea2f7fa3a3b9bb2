// A timer for a hidden page, whose own would ring only once a second. Each message replaces the last.

let timer = 0;

addEventListener("message", ({ data: delay }) => {
  clearTimeout(timer);
  timer = setTimeout(() => postMessage(null), delay);
});
