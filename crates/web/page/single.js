// A page opened from disk cannot load a worker from a file, so the build puts the bot's code here.

document.body.dataset.bot = URL.createObjectURL(new Blob(["{worker}"], { type: "text/javascript" }));
