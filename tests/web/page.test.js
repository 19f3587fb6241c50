// The tests share one server and one copy of each browser, so they run in one process.
import "./life_files.js";
import "./life_editing.js";
import "./life_running.js";
import "./life_census.js";
import "./hex.js";
import "./asterisk.js";
import "./phone.js";
