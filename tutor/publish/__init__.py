"""Starting a site, and writing it out for a static host."""
