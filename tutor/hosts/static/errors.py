class PublishError(Exception):
    """Its message is written for the person at the keyboard."""
