"""Calculator blocks and game files, read into the plain records that the engine takes."""
