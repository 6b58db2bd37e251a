"""What only the app asks of the service: reading and editing a pasted deck, and the choices to offer for it."""
