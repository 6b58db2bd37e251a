"""The app: a server on loopback, and the page that it serves. It reaches only the service."""
