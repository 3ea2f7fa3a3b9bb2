// A page opened from disk cannot fetch files or load a worker from one, so the build puts the game's
// WebAssembly and the bot's code here.

document.body.dataset.game = "{game}";
document.body.dataset.bot = URL.createObjectURL(new Blob(["{worker}"], { type: "text/javascript" }));
