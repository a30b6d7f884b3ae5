"""A site: content.yaml, its lessons and the links between them."""
