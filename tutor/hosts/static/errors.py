"""Why a site could not be built."""


class PublishError(Exception):
    """Its message is written for the person at the keyboard."""
