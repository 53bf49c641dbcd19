"""The scripts, styles and icons that a site carries beside its pages."""
