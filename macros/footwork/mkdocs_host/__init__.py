"""All that imports MkDocs or knows Material. Another site generator would replace only this."""
