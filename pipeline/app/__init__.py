"""The app: a server on loopback, and the page that it serves. It imports no lower layer than the service."""
