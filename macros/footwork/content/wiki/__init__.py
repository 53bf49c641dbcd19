"""What makes notes a wiki: backlinks, tags, previews and the indexes of folders."""
