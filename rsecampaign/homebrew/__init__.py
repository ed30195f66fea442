"""Reading and writing any game's packs in the browser: the reference and the editor."""
