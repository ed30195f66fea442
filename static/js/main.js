import "./awake.js";
import "./forms.js";
import "./live.js";
import "./prompts.js";
import "./taps.js";
import "./texts.js";
import "./tray.js";
import "./touches.js";
