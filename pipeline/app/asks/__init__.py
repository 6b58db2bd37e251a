"""What the page may ask: each request beside the call of the service that answers it."""
