"""What a site carries besides its pages: one step of `footwork.build` in each module."""
