"""Each page's own code, styles and scripts."""
