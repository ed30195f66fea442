import "./awake.js";
import "./forms.js";
import "./live.js";
import "./summons.js";
import "./taps.js";
import "./texts.js";
import "./tray.js";
import "./touches.js";
