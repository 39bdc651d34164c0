// Runs after the app's script, which removes the message if the browser can run it.
// Every browser has to understand this file, so it is written as in 2009, and is not built.
var message = document.getElementById("not-started");
if (message) message.removeAttribute("hidden");
