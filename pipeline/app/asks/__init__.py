"""The requests that the page sends. Each is a class whose `answer` method calls the service."""
